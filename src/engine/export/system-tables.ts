import { METRICS, type Metric } from '../metrics/metric-names.ts';
import { TAG_LAYERS } from '../metrics/tag-rows.ts';
import { LAYER_NAMES } from '../report/labels.ts';
import type { Report } from '../report/report.ts';
import {
  averagesTable,
  confusionsTable,
  countsTable,
  perTagTable,
  scoresTable,
  tokenizationTable,
} from './report-tables.ts';
import { percentCell, type Table, type TableCell } from './table.ts';

export interface NamedReport {
  name: string;
  report: Report;
}

/** As many as stay legible across a printed page. */
const MAIN_METRICS: Metric[] = ['Tokens', 'Sentences', 'Words', 'UPOS', 'XPOS', 'Lemmas', 'UAS', 'LAS'];

/** A row a system, and a column for each metric that any of them is scored on. */
export function sideBySideTable(systems: readonly NamedReport[], among: readonly Metric[] = METRICS): Table {
  const scored = (metric: Metric): number[] =>
    systems.flatMap(({ report }) =>
      report.metrics[metric].status === 'scored' ? [report.metrics[metric].f1] : [],
    );
  const shown = among.filter((metric) => scored(metric).length > 0);
  const absent = among.filter((metric) => !shown.includes(metric));
  const cell = ({ metrics }: Report, metric: Metric): TableCell => {
    const { status, f1 } = metrics[metric];
    if (status !== 'scored') return status.replace('-', ' ');
    return percentCell(f1, f1 === Math.max(...scored(metric)) && f1 > Math.min(...scored(metric)));
  };
  return {
    title: 'F1 by system',
    header: ['System', ...shown],
    rows: systems.map(({ name, report }) => [
      report.comparable ? name : `${name} (unofficial)`,
      ...shown.map((metric) => cell(report, metric)),
    ]),
    notes: [
      'Scores are percentages.',
      ...(absent.length > 0 ? [`Not annotated in gold, or not predicted: ${absent.join(', ')}.`] : []),
    ],
  };
}

/** One system's table, or those of several in one, with a first column that says whose each row is. */
function stacked(systems: readonly NamedReport[], tableOf: (report: Report) => Table): Table {
  const tables = systems.map(({ report }) => tableOf(report));
  if (tables.length === 1) return tables[0];
  const rows = tables.flatMap((table, i) => table.rows.map((row) => [systems[i].name, ...row]));
  return { ...tables[0], header: ['File', ...tables[0].header], rows };
}

export interface TableChoice {
  id: string;
  name: string;
  build: () => Table;
}

/** The tables that these systems have figures for. The first is the likeliest to be wanted. */
export function tableChoices(systems: readonly NamedReport[]): TableChoice[] {
  const choice = (id: string, name: string, tableOf: (report: Report) => Table): TableChoice => ({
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
        ]
      : []),
    choice('scores', 'Scores', scoresTable),
    choice('counts', 'Counts', countsTable),
    choice('tokenization', 'Tokenization', tokenizationTable),
    ...(layers.length > 0 ? [choice('averages', 'Tag averages', averagesTable)] : []),
    ...layers.flatMap((layer) => [
      choice(`${layer}-tags`, `${LAYER_NAMES[layer]} per tag`, (report) => perTagTable(report, layer)),
      choice(`${layer}-confusions`, `${LAYER_NAMES[layer]} confusions`, (report) =>
        confusionsTable(report, layer),
      ),
    ]),
  ];
}
