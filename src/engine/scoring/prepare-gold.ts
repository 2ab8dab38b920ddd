import type { Corpus } from '../corpus/corpus.ts';
import { spacelessForms, tokenStarts } from '../corpus/text.ts';
import { treeFaults } from '../corpus/trees.ts';
import { universalFeatureSets } from '../corpus/ud.ts';
import { goldNumbering } from './align/shared-labels.ts';
import { labelCounts } from './labels/label-use.ts';
import { parsedEdges } from './metrics/enhanced.ts';
import { TAG_LAYERS } from './metrics/tag-rows.ts';

/** Does the part of scoring that needs no system, for a host that is waiting for one. All of it is remembered. */
export function prepareGold(gold: Corpus): void {
  const { form, lemma, feats, deps } = gold.words;
  tokenStarts(gold);
  treeFaults(gold);
  for (const layer of TAG_LAYERS) labelCounts(gold, layer);
  for (const labels of [spacelessForms(form.values), lemma.values, universalFeatureSets(feats.values)])
    goldNumbering(labels);
  parsedEdges(deps.values);
}
