import type { Evaluation } from '../../scoring/evaluation.ts';
import { METRIC_DEFINITIONS } from '../../scoring/metrics/metric-definitions.ts';
import { f1Of, ratio } from '../../scoring/metrics/scores.ts';
import { groupsOf, type Grouping } from './groupings.ts';

export const GROUP_METRICS = ['Words', 'UPOS', 'XPOS', 'UFeats', 'Lemmas', 'UAS', 'LAS'] as const;
export type GroupMetric = (typeof GROUP_METRICS)[number];

export interface GroupScores {
  name: string;
  gold: number;
  system: number;
  /** Gold words of the group that are right. */
  correct: Record<GroupMetric, number>;
  /** correct / gold */
  recall: Record<GroupMetric, number>;
  /** For LAS. Meaningful by relation, where a correct word is in the same group in both files. */
  precision: number;
  f1: number;
}

export function scoreGroups(evaluation: Evaluation, by: Grouping): GroupScores[] {
  const { names, of } = groupsOf(evaluation, by);
  const tallies = names.map(() => ({ gold: 0, system: 0, correct: GROUP_METRICS.map(() => 0) }));
  const needs = GROUP_METRICS.map((metric) => METRIC_DEFINITIONS[metric].marks);
  evaluation.marks.gold.forEach((marks, word) => {
    const tally = tallies[of('gold', word)];
    tally.gold++;
    for (let i = 0; i < needs.length; i++) tally.correct[i] += +((marks & needs[i]) === needs[i]);
  });
  for (let word = 0; word < evaluation.system.words.count; word++) tallies[of('system', word)].system++;

  const scores = tallies.map(({ gold, system, correct: counts }, i): GroupScores => {
    const each = (valueOf: (count: number) => number): Record<GroupMetric, number> =>
      Object.fromEntries(GROUP_METRICS.map((metric, m) => [metric, valueOf(counts[m])])) as Record<
        GroupMetric,
        number
      >;
    const correct = each((count) => count);
    return {
      name: names[i],
      gold,
      system,
      correct,
      recall: each((count) => ratio(count, gold)),
      precision: ratio(correct.LAS, system),
      f1: f1Of(correct.LAS, gold, system),
    };
  });
  return by === 'relation'
    ? scores.filter(({ gold, system }) => gold + system > 0).sort((a, b) => b.gold - a.gold)
    : scores.filter(({ gold }) => gold > 0);
}
