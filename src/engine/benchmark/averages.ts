import { hasAlignedAccuracy, METRICS, type Metric } from '../scoring/metrics/metrics.ts';
import type { LeaderboardColumn, Measure } from './model.ts';

/** `T` is a score, or a score for each draw of the bootstrap. */
export type ColumnScores<T> = Partial<Record<LeaderboardColumn, T>>;

/** The tasks that have this measure, in the order of the official table. */
export function tasksWith(measure: Measure, tasks: readonly Metric[]): Metric[] {
  return METRICS.filter((task) => tasks.includes(task) && (measure === 'f1' || hasAlignedAccuracy(task)));
}

export type MeanOf<T> = (values: T[]) => T;

function meanIfAll<T>(values: (T | undefined)[], meanOf: MeanOf<T>): T | undefined {
  return values.length > 0 && !values.includes(undefined) ? meanOf(values as T[]) : undefined;
}

const defined = <T>(entries: [LeaderboardColumn, T | undefined][]): ColumnScores<T> =>
  Object.fromEntries(entries.filter(([, value]) => value !== undefined));

/** A data set's Average is the mean of its tasks. A row that skips one has none. */
export function withAverage<T>(
  figures: ColumnScores<T>,
  tasks: readonly Metric[],
  meanOf: MeanOf<T>,
): ColumnScores<T> {
  return defined([
    [
      'Average',
      meanIfAll(
        tasks.map((task) => figures[task]),
        meanOf,
      ),
    ],
    ...tasks.map((task): [LeaderboardColumn, T | undefined] => [task, figures[task]]),
  ]);
}

/**
 * Across data sets, each task is the mean over those that score it. Average is the mean of their
 * Averages, and so not the mean of the columns.
 */
export function averageAcross<T>(
  datasets: readonly { tasks: readonly Metric[]; figures: ColumnScores<T> }[],
  meanOf: MeanOf<T>,
): ColumnScores<T> {
  const over = (column: LeaderboardColumn): [LeaderboardColumn, T | undefined] => {
    const scoring = datasets.filter(({ tasks }) =>
      column === 'Average' ? tasks.length > 0 : tasks.includes(column),
    );
    return [
      column,
      meanIfAll(
        scoring.map(({ figures }) => figures[column]),
        meanOf,
      ),
    ];
  };
  return defined((['Average', ...METRICS] as const).map(over));
}
