import { groupBy } from '../primitives/group-by.ts';
import { counted } from '../primitives/numbers.ts';
import type { Metric } from '../scoring/metrics/metric.ts';
import { scopeOf, type ScoredExperiment } from './ranking.ts';
import { type BaselineTest, intervalOf } from './resamples.ts';
import type { Resamples } from './runner.ts';
import { experimentTable } from './experiment-table.ts';
import { type ScoreTable } from './score-table.ts';

/** The tables of an experiment that a paper has: several metrics in one, and the numbers of its figure. */

/** The metrics side by side, under each data set and each average. */
export function jointTable(
  experiment: ScoredExperiment,
  rankedBy: Metric,
  metrics: readonly Metric[],
  tests: readonly BaselineTest[] = [],
): ScoreTable {
  const { length } = experiment.datasets;
  if (length === 1 || metrics.length === 1) return experimentTable(experiment, rankedBy, metrics, tests);
  const tables = metrics.map((metric) => experimentTable(experiment, rankedBy, [metric], tests));
  const all = tables.flatMap(({ columns, rows }) =>
    columns.map((column, c) => ({
      column: { ...column, group: column.label, label: column.metric.name },
      cells: rows.map(({ cells }) => cells[c]),
    })),
  );
  const joined = groupBy(all, ({ column }) => column.group).flatMap((group) =>
    groupBy(group, ({ column }) => column.label).map(([first]) => first),
  );
  const names = metrics.map(({ name }) => name);
  return {
    ...tables[0],
    title: `${names.slice(0, -1).join(', ')} and ${names.at(-1)} on ${counted(length, 'data set')}`,
    columns: joined.map(({ column }) => column),
    rows: tables[0].rows.map((row, r) => ({ ...row, cells: joined.map(({ cells }) => cells[r]) })),
    notes: [...new Set(tables.flatMap(({ notes }) => notes))].map((note) => {
      const some = names.filter((_, i) => tables[i].notes.includes(note));
      return some.length === names.length ? note : `${some.join(', ')}: ${note}`;
    }),
  };
}

/** One metric on each data set and in the macro average, with the interval of every score. */
export function tableWithIntervals(
  experiment: ScoredExperiment,
  metric: Metric,
  resamples: Resamples,
  tests: readonly BaselineTest[] = [],
): ScoreTable {
  const table = experimentTable(experiment, metric, [metric], tests);
  const columns = table.columns.filter(
    (column) => column.metric === metric && (column.dataset !== null || column.isMain),
  );
  const rows = table.rows.map((row) => {
    const [system] = experiment.systems.filter(({ name }) => name === row.name);
    const cells = columns.map((column) => {
      const cell = row.cells[table.columns.indexOf(column)];
      const scope = scopeOf(experiment, metric, column.dataset);
      return { ...cell, interval: (cell.score && intervalOf(resamples, scope, system)) ?? undefined };
    });
    return { ...row, cells };
  });
  return { ...table, columns, rows };
}
