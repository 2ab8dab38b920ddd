import { metricsScored, resultsOf, type ScoredExperiment } from '../experiment/ranking.ts';
import type { PairedTests } from '../experiment/resamples.ts';
import { experimentTable } from '../experiment/score-table.ts';
import { type Metric, METRIC_NAMES } from '../scoring/metrics/metric.ts';
import { TAG_LAYERS } from '../scoring/metrics/tag-rows.ts';
import type { Coverage } from '../scoring/metrics/tag-scores.ts';
import { LAYER_NAMES } from '../scoring/report/labels.ts';
import type { Report } from '../scoring/report/report.ts';
import {
  averagesTable,
  confusionsTable,
  countsTable,
  perTagTable,
  scoresTable,
  tokenizationTable,
} from './report-tables.ts';
import { exportTable, intervalsTable, pairedTestsTable } from './score-formats.ts';
import type { ExportTable } from './table.ts';

/** What is being exported: one output, or all for one data set. */
export interface ExportContent {
  /** At least one. */
  outputs: readonly { name: string; report: Report }[];
  /** The names of those that were asked for but refused. */
  refused: readonly string[];
  /** Given for several systems: their experiment on just this data set. */
  ranking?: { experiment: ScoredExperiment; rankedBy: Metric };
  /** To be given where a table `needsTests`. */
  tests?: PairedTests;
  /** What was scored, the signature, and any mark. */
  provenance: readonly string[];
  coverage: Coverage;
}

/** As many as stay legible across a printed page. */
const MAIN_METRICS = ['Tokens', 'Sentences', 'Words', 'UPOS', 'XPOS', 'Lemmas', 'UAS', 'LAS'];

/** A row a system, and a column for each metric that any of them is scored on. */
export function sideBySideTable(
  { experiment, rankedBy }: Required<ExportContent>['ranking'],
  format: string,
  among = METRIC_NAMES,
): ExportTable {
  const shown = metricsScored(resultsOf(experiment.systems)).filter(
    (metric) => among.includes(metric.name) || metric === rankedBy,
  );
  const absent = among.filter((name) => !shown.some((metric) => metric.name === name));
  return exportTable(experimentTable(experiment, rankedBy, shown), format, [
    `Ranked by ${rankedBy.name}.`,
    ...(absent.length > 0 ? [`Not annotated in gold, or not predicted: ${absent.join(', ')}.`] : []),
  ]);
}

export interface TableChoice {
  id: string;
  name: string;
  needsTests?: boolean;
  build(format: string, tests?: PairedTests): ExportTable;
}

/** The tables that this content has scores for. The first is the likeliest to be wanted. */
export function tableChoices({ outputs, ranking, coverage }: ExportContent): TableChoice[] {
  /** Those of several outputs go in one table, with a first column that says whose each row is. */
  const ofReports = (id: string, name: string, tableOf: (report: Report) => ExportTable): TableChoice => ({
    id,
    name,
    build() {
      const tables = outputs.map(({ report }) => tableOf(report));
      const rows = tables.flatMap((table, i) => table.rows.map((row) => [outputs[i].name, ...row]));
      return tables.length === 1 ? tables[0] : { ...tables[0], header: ['File', ...tables[0].header], rows };
    },
  });
  const ofTests = (id: string, name: string, tableOf: (tests: PairedTests) => ExportTable): TableChoice[] =>
    ranking ? [{ id, name, needsTests: true, build: (_, tests) => tableOf(tests as PairedTests) }] : [];
  const sideBySide = (id: string, name: string, among: string[]): TableChoice[] =>
    ranking ? [{ id, name, build: (format) => sideBySideTable(ranking, format, among) }] : [];
  const layers = TAG_LAYERS.filter((layer) =>
    outputs.some(({ report }) => report.tags[layer].status === 'scored'),
  );
  return [
    ...sideBySide('systems', 'Systems side by side', MAIN_METRICS),
    ...sideBySide('systems-in-full', 'Side by side, every metric', METRIC_NAMES),
    ...ofTests('intervals', 'Scores with 95% intervals', intervalsTable),
    ...ofTests('tests', 'Paired tests', pairedTestsTable),
    ofReports('scores', 'Scores', scoresTable),
    ofReports('counts', 'Counts', countsTable),
    ofReports('tokenization', 'Tokenization', tokenizationTable),
    ...(layers.length > 0
      ? [ofReports('averages', 'Tag averages', (report) => averagesTable(report, coverage))]
      : []),
    ...layers.flatMap((layer) => [
      ofReports(`${layer}-tags`, `${LAYER_NAMES[layer]} per tag`, (report) =>
        perTagTable(report, layer, coverage),
      ),
      ofReports(`${layer}-confusions`, `${LAYER_NAMES[layer]} confusions`, (report) =>
        confusionsTable(report, layer, coverage),
      ),
    ]),
  ];
}
