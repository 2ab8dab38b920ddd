import { recordOf } from '../../primitives/group-by.ts';
import { ROLES } from '../../problems/notice.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { METRIC_DEFINITIONS } from '../../scoring/metrics/metric-definitions.ts';
import { f1Of, ratio } from '../../scoring/metrics/scores.ts';
import { hasMarks } from '../word-errors.ts';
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
  /** The system's words in the group that are right. Its own annotation groups them. */
  systemCorrect: Record<GroupMetric, number>;
  /** For LAS. Meaningful by relation, where a correct word is in the same group in both files. */
  precision: number;
  f1: number;
}

export function scoreGroups(evaluation: Evaluation, by: Grouping): GroupScores[] {
  const { names, of } = groupsOf(evaluation, by);
  const needs = GROUP_METRICS.map((metric) => METRIC_DEFINITIONS[metric].marks);
  const [inGold, inSystem] = ROLES.map((role) => {
    const tallies = names.map(() => ({ words: 0, right: needs.map(() => 0) }));
    for (let word = 0; word < evaluation[role].words.count; word++) {
      const tally = tallies[of(role, word)];
      const gold = role === 'gold' ? word : evaluation.alignment.goldWordOf[word];
      tally.words++;
      for (let i = 0; i < needs.length; i++)
        tally.right[i] += +hasMarks(evaluation.marks.gold, gold, needs[i]);
    }
    return tallies;
  });
  const scores = names.map((name, i): GroupScores => {
    const [gold, system] = [inGold[i].words, inSystem[i].words];
    const correct = recordOf(GROUP_METRICS, (_, m) => inGold[i].right[m]);
    return {
      name,
      gold,
      system,
      correct,
      systemCorrect: recordOf(GROUP_METRICS, (_, m) => inSystem[i].right[m]),
      recall: recordOf(GROUP_METRICS, (_, m) => ratio(inGold[i].right[m], gold)),
      precision: ratio(correct.LAS, system),
      f1: f1Of(correct.LAS, gold, system),
    };
  });
  return by === 'relation'
    ? scores.filter(({ gold, system }) => gold + system > 0).sort((a, b) => b.gold - a.gold)
    : scores.filter(({ gold }) => gold > 0);
}
