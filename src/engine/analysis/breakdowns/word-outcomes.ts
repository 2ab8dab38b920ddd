import { recordOf } from '../../primitives/group-by.ts';
import { wordRanges } from '../../scoring/align/alignment.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { MARK } from '../../scoring/metrics/marks.ts';
import { METRIC_DEFINITIONS } from '../../scoring/metrics/metric-definitions.ts';

/** What became of a gold word. `multiword`: its token matched, but was divided into other words. */
export const WORD_OUTCOMES = [
  'correct',
  'mistagged',
  'split',
  'merge',
  'crossing',
  'changed',
  'multiword',
] as const;
export type WordOutcome = (typeof WORD_OUTCOMES)[number];
export type TagMetric = 'UPOS' | 'XPOS';

/** For each gold word, an index into `WORD_OUTCOMES`. */
export function wordOutcomesOf(evaluation: Evaluation, metric: TagMetric): Uint8Array {
  const marks = evaluation.marks.gold;
  const outcomes = new Uint8Array(marks.length).fill(WORD_OUTCOMES.indexOf('multiword'));
  for (const region of evaluation.alignment.regions) {
    const { goldFrom, goldTo } = wordRanges(evaluation, region);
    outcomes.fill(WORD_OUTCOMES.indexOf(region.kind), goldFrom, goldTo);
  }
  const [correct, mistagged] = [WORD_OUTCOMES.indexOf('correct'), WORD_OUTCOMES.indexOf('mistagged')];
  for (let g = 0; g < marks.length; g++)
    if (marks[g] & MARK.aligned)
      outcomes[g] = marks[g] & METRIC_DEFINITIONS[metric].marks ? correct : mistagged;
  return outcomes;
}

export function countWordOutcomes(evaluation: Evaluation, metric: TagMetric): Record<WordOutcome, number> {
  const counts = WORD_OUTCOMES.map(() => 0);
  for (const outcome of wordOutcomesOf(evaluation, metric)) counts[outcome]++;
  return recordOf(WORD_OUTCOMES, (_, i) => counts[i]);
}
