import { lineOfToken, MULTIWORD, valueAt, valuesOf } from '../../corpus/corpus.ts';
import { otherRole, ROLES, warning, type ProblemKind } from '../../problems/notice.ts';
import type { Logs, ProblemLog } from '../../problems/problem-log.ts';
import type { Pair } from '../align/alignment.ts';
import { TAG_LAYERS, type TagLayer } from '../metrics/tag-rows.ts';
import { caseTwinIn, labelCounts, labelOf, LAYER_TITLES, wordsWith } from './label-use.ts';

/** A few labels that a test set happens to lack are normal. More than this share of the words is not. */
const SUSPECT_SHARE = 0.02;

const NO_MULTIWORD = warning(
  'format-lacks',
  'no-multiword-tokens',
  'This format cannot express multi-word tokens, but the other file has them. Each one is wrong under Tokens if it is written as its words, and under Words if it is written whole.',
  'Use CoNLL-U for both files if the tool can write it.',
);
const NO_SENTENCE_ENDS = warning(
  'format-lacks',
  'no-sentence-ends',
  'This file does not mark where sentences end, but the other does. The Sentences score means nothing here.',
  'Mark the sentence ends, or ignore that score.',
);

function strayLabels(layer: TagLayer, byCase: boolean, suspect: boolean): ProblemKind {
  const name = LAYER_TITLES[layer];
  return {
    code: 'labels-not-in-gold',
    kind: `${byCase ? 'label-case' : 'stray-labels'}-${layer}`,
    severity: byCase || suspect ? 'warning' : 'info',
    message: byCase
      ? `Some ${name} labels differ from gold's only in letter case. They count as wrong, as in the official scorer.`
      : `The system uses ${name} labels that gold never does. They count as wrong, and each adds a class to the macro averages.`,
    remedy: byCase ? 'Apply the letter-case fix.' : 'If the system uses another tagset, apply a label map.',
  };
}

function checkLabels({ gold, system }: Pair, layer: TagLayer, log: ProblemLog): void {
  const known = labelCounts(gold, layer);
  const used = labelCounts(system, layer);
  const stray = new Map([...used].filter(([label]) => !known.has(label)));
  if (known.size === 0 || stray.size === 0) return;
  const twinOf = caseTwinIn(known);
  const suspect = wordsWith(stray, (label) => !twinOf(label)) > SUSPECT_SHARE * system.words.count;

  const labels = valuesOf(system.words[layer]).map((value) => labelOf(layer, value));
  const { ids } = system.words[layer];
  const isSeen = new Uint8Array(labels.length);
  for (let word = 0; stray.size > 0; word++) {
    while (isSeen[ids[word]]) word++;
    isSeen[ids[word]] = 1;
    const label = labels[ids[word]];
    const count = stray.get(label);
    if (!count) continue;
    stray.delete(label);
    const twin = twinOf(label);
    const excerpt = `${label}${twin ? ` for ${twin}` : ''} on "${valueAt(system.words.form, word)}"${count > 1 ? ` and ${count - 1} more` : ''}`;
    log.add(strayLabels(layer, twin !== undefined, suspect), system.words.line[word], excerpt, count);
  }
}

/** Warns of labels that gold never uses, and of what one format cannot say that the other file does. */
export function checkLayers(pair: Pair, logs: Logs): void {
  for (const layer of TAG_LAYERS) checkLabels(pair, layer, logs.system);
  for (const role of ROLES) {
    const { traits } = pair[role];
    const other = pair[otherRole(role)];
    const line = lineOfToken(pair[role], 0);
    const multiword = traits.multiwordTokens
      ? -1
      : other.tokens.flags.findIndex((bits) => (bits & MULTIWORD) !== 0);
    const example = (): string =>
      `the ${otherRole(role)} file has "${valueAt(other.tokens.form, multiword)}"`;
    if (multiword >= 0) logs[role].add(NO_MULTIWORD, line, example);
    if (!traits.sentenceEnds && other.traits.sentenceEnds && other.sentences.count > 1)
      logs[role].add(NO_SENTENCE_ENDS, line);
  }
}
