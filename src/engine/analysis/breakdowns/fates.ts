import { wordRanges } from '../../align/alignment.ts';
import type { Evaluation } from '../../evaluation.ts';
import { MARK, WORD_METRICS } from '../../metrics/word-marks.ts';

/** What became of a gold word. `multiword`: its token matched, but was divided into other words. */
export const FATES = ['correct', 'mistagged', 'split', 'merge', 'crossing', 'changed', 'multiword'] as const;
export type Fate = (typeof FATES)[number];
export type TagMetric = 'UPOS' | 'XPOS';

/** For each gold word, an index into `FATES`. */
export function fatesOf(evaluation: Evaluation, metric: TagMetric): Uint8Array {
  const marks = evaluation.marks.gold;
  const fates = new Uint8Array(marks.length).fill(FATES.indexOf('multiword'));
  for (const region of evaluation.alignment.regions) {
    const { goldFrom, goldTo } = wordRanges(evaluation, region);
    fates.fill(FATES.indexOf(region.kind), goldFrom, goldTo);
  }
  const [correct, mistagged] = [FATES.indexOf('correct'), FATES.indexOf('mistagged')];
  for (let g = 0; g < marks.length; g++)
    if (marks[g] & MARK.aligned) fates[g] = marks[g] & WORD_METRICS[metric] ? correct : mistagged;
  return fates;
}

export function countFates(evaluation: Evaluation, metric: TagMetric): Record<Fate, number> {
  const counts = FATES.map(() => 0);
  for (const fate of fatesOf(evaluation, metric)) counts[fate]++;
  return Object.fromEntries(FATES.map((fate, i) => [fate, counts[i]])) as Record<Fate, number>;
}
