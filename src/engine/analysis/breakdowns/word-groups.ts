import { ROOT } from '../../corpus/corpus.ts';
import type { Role } from '../../problems/notice.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { METRIC_DEFINITIONS } from '../../scoring/metrics/metric-definitions.ts';
import { f1Of, ratio } from '../../scoring/metrics/scores.ts';
import { labelsOf } from '../../scoring/metrics/tag-rows.ts';

export type Grouping = 'relation' | 'arc length' | 'known';
export const GROUP_METRICS = ['Words', 'UPOS', 'XPOS', 'UFeats', 'Lemmas', 'UAS', 'LAS'] as const;
export type GroupMetric = (typeof GROUP_METRICS)[number];

export interface Groups {
  names: readonly string[];
  /** An index into `names`. Each file's words are grouped by that file's own annotation. */
  of(role: Role, word: number): number;
}

const ARC_LENGTHS = ['root', '1', '2', '3', '4–6', '7–10', '11 or more', 'no head'];
const ARC_GROUP_OF_LENGTH = [7, 1, 2, 3, 4, 4, 4, 5, 5, 5, 5];

export function groupsOf(evaluation: Evaluation, by: Grouping): Groups {
  if (by === 'relation') {
    const labels = labelsOf(evaluation, 'deprel');
    return { names: labels.names, of: (role, word) => labels[role].at(word) };
  }
  if (by === 'arc length') {
    const of = (role: Role, word: number): number => {
      const head = evaluation[role].words.head[word];
      return head === ROOT ? 0 : (ARC_GROUP_OF_LENGTH[head < 0 ? 0 : Math.abs(head - word)] ?? 6);
    };
    return { names: ARC_LENGTHS, of };
  }
  const form = evaluation.training?.words.form;
  if (!form) throw new Error('Known and unknown words need a training file. Choose one under Breakdowns.');
  const known = new Set(Array.from(new Set(form.ids), (id) => form.values[id]));
  const isUnknown = (role: Role): number[] =>
    evaluation[role].words.form.values.map((value) => +!known.has(value));
  const unknown = { gold: isUnknown('gold'), system: isUnknown('system') };
  return {
    names: ['known', 'unknown'],
    of: (role, word) => unknown[role][evaluation[role].words.form.ids[word]],
  };
}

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
