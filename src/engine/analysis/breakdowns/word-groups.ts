import { recordOf } from '../../primitives/group-by.ts';
import { ROLES } from '../../problems/notice.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { METRIC_DEFINITIONS } from '../../scoring/metrics/metric-definitions.ts';
import { f1Of, ratio, mean } from '../../scoring/metrics/scores.ts';
import { runsBySystem } from '../across-systems.ts';
import { hasMarks } from '../hits.ts';
import { scoreFeatures } from './features.ts';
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

/** A word may have several features, so those are no grouping of words. */
export type BreakdownKey = Grouping | 'feature';

export const GROUP_MEASURES = ['recall', 'precision', 'f1'] as const;
export type GroupMeasure = (typeof GROUP_MEASURES)[number];

/** One system in one group. A measure is null where it would divide by zero. */
export interface GroupMeasures extends Record<GroupMeasure, number | null> {
  /** Gold's words in the group that the system got wrong, and the system's that are wrong. */
  missed: number;
  spurious: number;
}

export interface ComparedGroup {
  name: string;
  gold: number;
  systems: GroupMeasures[];
}

const TALLIED = ['gold', 'system', 'correct', 'systemCorrect'] as const;
type Tally = Record<(typeof TALLIED)[number], number>;

const NO_WORDS = recordOf(TALLIED, () => 0);

function talliesOf(evaluation: Evaluation, by: BreakdownKey, metric: GroupMetric): Map<string, Tally> {
  if (by === 'feature')
    return new Map(
      scoreFeatures(evaluation).map((row) => [row.name, { ...row, systemCorrect: row.correct }]),
    );
  return new Map(
    scoreGroups(evaluation, by).map(({ name, gold, system, correct, systemCorrect }) => [
      name,
      { gold, system, correct: correct[metric], systemCorrect: systemCorrect[metric] },
    ]),
  );
}

function measuresOf(runs: readonly Tally[]): GroupMeasures {
  const { gold, system, correct, systemCorrect } = recordOf(TALLIED, (key) =>
    mean(runs.map((run) => run[key])),
  );
  const [recall, precision] = [ratio(correct, gold), ratio(systemCorrect, system)];
  return {
    recall: gold > 0 ? recall : null,
    precision: system > 0 ? precision : null,
    f1: gold > 0 ? ratio(2 * recall * precision, recall + precision) : null,
    missed: gold - correct,
    spurious: system - systemCorrect,
  };
}

/** Groups that lie along a scale keep its order. */
export function isScale(by: BreakdownKey): boolean {
  return by === 'sentence length' || by === 'arc length' || by === 'depth';
}

/** Every system on each group that gold has, the largest group first. */
export function compareGroups(
  evaluation: Evaluation,
  by: BreakdownKey,
  metric: GroupMetric,
): ComparedGroup[] {
  const { training } = evaluation;
  const systems = runsBySystem(evaluation).map((runs) =>
    runs.map((run) => talliesOf({ ...run, training }, by, metric)),
  );
  const groups = [...systems[0][0]]
    .filter(([, { gold }]) => gold > 0)
    .map(([name, { gold }]) => ({
      name,
      gold,
      systems: systems.map((runs) => measuresOf(runs.map((tallies) => tallies.get(name) ?? NO_WORDS))),
    }));
  return isScale(by) ? groups : groups.sort((a, b) => b.gold - a.gold);
}
