import { valueCounts, valuesOf, type Corpus } from '../../corpus/corpus.ts';
import { baseRelation } from '../../corpus/ud.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
import type { ProblemKind } from '../../problems/notice.ts';
import type { ProblemLog } from '../../problems/problem-log.ts';
import type { TagLayer } from '../metrics/tag-rows.ts';

export const LAYER_TITLES = { upos: 'UPOS', xpos: 'XPOS', deprel: 'relation' } satisfies Record<
  TagLayer,
  string
>;

export const POS_LAYERS = ['upos', 'xpos'] as const;

export function changed(layer: TagLayer | 'spans', how: string): ProblemKind {
  return {
    code: 'labels-changed',
    kind: `${layer} ${how}`,
    severity: 'info',
    message: `As you asked, ${layer === 'spans' ? 'span' : LAYER_TITLES[layer]} labels were changed by ${how}.`,
    remedy: 'Say so wherever you report these scores. The signature records it.',
  };
}

/** The part of a value that is compared. */
export function labelOf(layer: TagLayer, value: string): string {
  return layer === 'deprel' ? baseRelation(value) : value;
}

export const countsOf = memoizeWeak(valueCounts);

/** How many words have each label. Empty for a layer that the file lacks. */
export function labelCounts({ words }: Corpus, layer: TagLayer): Map<string, number> {
  const column = words[layer];
  const counts = new Map<string, number>();
  countsOf(column).forEach((count, id) => {
    const label = labelOf(layer, valuesOf(column)[id]);
    if (count > 0 && label !== '_' && label !== '') counts.set(label, (counts.get(label) ?? 0) + count);
  });
  return counts;
}

/** How many words have a label that passes the test. */
export function wordsWith(counts: ReadonlyMap<string, number>, test: (label: string) => boolean): number {
  return [...counts].reduce((total, [label, count]) => total + (test(label) ? count : 0), 0);
}

/** Finds the label of `counts` that differs from a given one only in letter case. */
export function caseTwinIn(counts: ReadonlyMap<string, number>): (label: string) => string | undefined {
  const byFolded = new Map([...counts.keys()].map((label) => [label.toLowerCase(), label]));
  return (label) => (counts.has(label) ? undefined : byFolded.get(label.toLowerCase()));
}

/** How many of a file's words have a label that the other file uses in that layer. */
export function sharedWords(corpus: Corpus, other: Corpus, layer: TagLayer): number {
  const wanted = labelCounts(other, layer);
  return wordsWith(labelCounts(corpus, layer), (label) => wanted.has(label));
}

/** Notes each value that `after` changes, at its first word. False if no word has such a value. */
export function logEdits(
  { words }: Corpus,
  layer: TagLayer | 'spans',
  after: readonly string[],
  problem: ProblemKind,
  log: ProblemLog,
): boolean {
  const [values, counts] = [valuesOf(words[layer]), countsOf(words[layer])];
  const logged = new Set<number>();
  words[layer].ids.forEach((id, word) => {
    if (after[id] === values[id] || logged.has(id)) return;
    logged.add(id);
    log.add(problem, words.line[word], `${values[id]} → ${after[id]}`, counts[id]);
  });
  return logged.size > 0;
}
