import type { Evaluation } from '../../scoring/evaluation.ts';
import { mean, ratio } from '../../scoring/metrics/scores.ts';
import { runsBySystem } from '../across-systems.ts';
import { scoreFeatures } from './features.ts';
import type { Grouping } from './groupings.ts';
import { scoreGroups, type GroupMetric } from './word-groups.ts';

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

type Tally = Record<'gold' | 'system' | 'correct' | 'systemCorrect', number>;

const NO_WORDS: Tally = { gold: 0, system: 0, correct: 0, systemCorrect: 0 };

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
  const [gold, system, correct, systemCorrect] = (['gold', 'system', 'correct', 'systemCorrect'] as const).map((count) => mean(runs.map((run) => run[count])));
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
  const systems = runsBySystem(evaluation).map((runs) => runs.map((run) => talliesOf({ ...run, training }, by, metric)));
  const groups = [...systems[0][0]]
    .filter(([, { gold }]) => gold > 0)
    .map(([name, { gold }]) => ({
      name,
      gold,
      systems: systems.map((runs) => measuresOf(runs.map((tallies) => tallies.get(name) ?? NO_WORDS))),
    }));
  return isScale(by) ? groups : groups.sort((a, b) => b.gold - a.gold);
}
