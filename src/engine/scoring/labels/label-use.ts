import { valueCounts, valuesOf, type Corpus } from '../../corpus/corpus.ts';
import { baseRelation } from '../../corpus/ud.ts';
import { memoizeWeak } from '../../primitives/memoize.ts';
import type { ProblemKind } from '../../problems/notice.ts';
import type { TagLayer } from '../metrics/tag-rows.ts';

export const LAYER_TITLES = { upos: 'UPOS', xpos: 'XPOS', deprel: 'relation' } satisfies Record<
  TagLayer,
  string
>;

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
