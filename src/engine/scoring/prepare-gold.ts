import { valuesOf, type Corpus } from '../corpus/corpus.ts';
import { tokenStarts } from '../corpus/text.ts';
import { brokenTrees } from '../corpus/trees.ts';
import { universalFeatureSets } from '../corpus/ud.ts';
import { labelCounts } from './labels/label-use.ts';
import { parsedEdges } from './metrics/enhanced.ts';
import { TAG_LAYERS } from './metrics/tag-rows.ts';

/** Does the part of scoring that needs no system, for a host that is waiting for one. All of it is remembered. */
export function prepareGold(gold: Corpus): void {
  tokenStarts(gold);
  brokenTrees(gold);
  for (const layer of TAG_LAYERS) labelCounts(gold, layer);
  universalFeatureSets(valuesOf(gold.words.feats));
  parsedEdges(valuesOf(gold.words.deps));
}
