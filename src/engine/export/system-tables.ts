import { BY_DEPTH } from '../experiment/figures.ts';
import { withRanks } from '../experiment/rank-systems.ts';
import { METRICS, type Metric } from '../scoring/metrics/metrics.ts';
import { TAG_LAYERS } from '../scoring/metrics/tag-rows.ts';
import type { Coverage } from '../scoring/metrics/tag-scores.ts';
import { LAYER_NAMES } from '../scoring/report/labels.ts';
import type { Report } from '../scoring/report/report.ts';
import { intervalsTable, pairedTestsTable, type Resampled } from './interval-tables.ts';
import { flaggedName, type NamedReport } from './named-report.ts';
import {
  averagesTable,
  confusionsTable,
  countsTable,
  perTagTable,
  scoresTable,
  tokenizationTable,
} from './report-tables.ts';
import { percentCell, type ExportTable, type TableCell } from './table.ts';

/** As many as stay legible across a printed page. */
const MAIN_METRICS: Metric[] = ['Tokens', 'Sentences', 'Words', 'UPOS', 'XPOS', 'Lemmas', 'UAS', 'LAS'];

/** A row a system, and a column for each metric that any of them is scored on. */
export function sideBySideTable(
  systems: readonly NamedReport[],
  among: readonly Metric[] = METRICS,
): ExportTable {
  const scored = (metric: Metric): number[] =>
    systems.flatMap(({ report }) =>
      report.metrics[metric].status === 'scored' ? [report.metrics[metric].f1] : [],
    );
  const shown = among.filter((metric) => scored(metric).length > 0);
  const deepest = BY_DEPTH.find((metric) => scored(metric).length === systems.length) ?? 'Words';
  const absent = among.filter((metric) => !shown.includes(metric));
  const cell = ({ metrics }: Report, metric: Metric): TableCell => {
    const { status, f1 } = metrics[metric];
    if (status !== 'scored') return status.replace('-', ' ');
    return percentCell(f1, f1 === Math.max(...scored(metric)) && f1 > Math.min(...scored(metric)));
  };
  return {
    title: 'F1 by system',
    header: ['System', ...shown],
    rows: withRanks(systems, ({ report }) => report.metrics[deepest].f1).map(([system]) => [
      flaggedName(system),
      ...shown.map((metric) => cell(system.report, metric)),
    ]),
    notes: [
      `Scores are percentages. The systems are in order of ${deepest}.`,
      ...(absent.length > 0 ? [`Not annotated in gold, or not predicted: ${absent.join(', ')}.`] : []),
    ],
  };
}

/** One system's table, or those of several in one, with a first column that says whose each row is. */
function stacked(systems: readonly NamedReport[], tableOf: (report: Report) => ExportTable): ExportTable {
  const tables = systems.map(({ report }) => tableOf(report));
  if (tables.length === 1) return tables[0];
  const rows = tables.flatMap((table, i) => table.rows.map((row) => [systems[i].name, ...row]));
  return { ...tables[0], header: ['File', ...tables[0].header], rows };
}

export type TableChoice = { id: string; name: string } & (
  { build: () => ExportTable } | { fromDraws: (resampled: Resampled) => ExportTable }
);

/** The tables that these systems have figures for. The first is the likeliest to be wanted. */
export function tableChoices(systems: readonly NamedReport[], coverage: Coverage): TableChoice[] {
  const choice = (id: string, name: string, tableOf: (report: Report) => ExportTable): TableChoice => ({
    id,
    name,
    build: () => stacked(systems, tableOf),
  });
  const layers = TAG_LAYERS.filter((layer) =>
    systems.some(({ report }) => report.tags[layer].status === 'scored'),
  );
  return [
    ...(systems.length > 1
      ? [
          {
            id: 'systems',
            name: 'Systems side by side',
            build: () => sideBySideTable(systems, MAIN_METRICS),
          },
          {
            id: 'systems-in-full',
            name: 'Side by side, every metric',
            build: () => sideBySideTable(systems),
          },
          { id: 'intervals', name: 'F1 with 95% intervals', fromDraws: intervalsTable },
          { id: 'tests', name: 'Paired tests', fromDraws: pairedTestsTable },
        ]
      : []),
    choice('scores', 'Scores', scoresTable),
    choice('counts', 'Counts', countsTable),
    choice('tokenization', 'Tokenization', tokenizationTable),
    ...(layers.length > 0
      ? [choice('averages', 'Tag averages', (report) => averagesTable(report, coverage))]
      : []),
    ...layers.flatMap((layer) => [
      choice(`${layer}-tags`, `${LAYER_NAMES[layer]} per tag`, (report) =>
        perTagTable(report, layer, coverage),
      ),
      choice(`${layer}-confusions`, `${LAYER_NAMES[layer]} confusions`, (report) =>
        confusionsTable(report, layer, coverage),
      ),
    ]),
  ];
}
