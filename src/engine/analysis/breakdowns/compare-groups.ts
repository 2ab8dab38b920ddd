import type { Role } from '../../problems/notice.ts';
import { UNALIGNED } from '../../scoring/align/alignment.ts';
import type { Evaluation } from '../../scoring/evaluation.ts';
import { METRIC_DEFINITIONS } from '../../scoring/metrics/metric-definitions.ts';
import { ratio } from '../../scoring/metrics/scores.ts';
import { forEachRow } from '../../scoring/metrics/tag-rows.ts';
import { allSystems } from '../across-systems.ts';
import { scoreFeatures } from './features.ts';
import { groupsOf, type Grouping } from './groupings.ts';
import type { GroupMetric } from './word-groups.ts';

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

type Tally = Record<Role, { all: number; right: number }>;

const emptyTally = (): Tally => ({ gold: { all: 0, right: 0 }, system: { all: 0, right: 0 } });

function talliesOf(evaluation: Evaluation, by: BreakdownKey, metric: GroupMetric): Map<string, Tally> {
  if (by === 'feature')
    return new Map(
      scoreFeatures(evaluation).map(({ name, correct: right, gold, system }) => [
        name,
        { gold: { all: gold, right }, system: { all: system, right } },
      ]),
    );
  const { names, of } = groupsOf(evaluation, by);
  const tallies = names.map(emptyTally);
  const needed = METRIC_DEFINITIONS[metric].marks;
  const add = (role: Role, word: number, isRight: boolean): void => {
    if (word === UNALIGNED) return;
    const tally = tallies[of(role, word)][role];
    tally.all++;
    tally.right += +isRight;
  };
  forEachRow(evaluation, (_, g, s) => {
    const isRight = g !== UNALIGNED && (evaluation.marks.gold[g] & needed) === needed;
    add('gold', g, isRight);
    add('system', s, isRight);
  });
  return new Map(names.map((name, i) => [name, tallies[i]]));
}

function measuresOf({ gold, system }: Tally): GroupMeasures {
  const [recall, precision] = [gold, system].map(({ all, right }) => ratio(right, all));
  return {
    recall: gold.all > 0 ? recall : null,
    precision: system.all > 0 ? precision : null,
    f1: gold.all > 0 ? ratio(2 * recall * precision, recall + precision) : null,
    missed: gold.all - gold.right,
    spurious: system.all - system.right,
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
  const systems = allSystems(evaluation).map((each) => talliesOf({ ...each, training }, by, metric));
  const groups = [...systems[0]]
    .filter(([, { gold }]) => gold.all > 0)
    .map(([name, { gold }]) => ({
      name,
      gold: gold.all,
      systems: systems.map((tallies) => measuresOf(tallies.get(name) ?? emptyTally())),
    }));
  return isScale(by) ? groups : groups.sort((a, b) => b.gold - a.gold);
}
