import { rankConfusions, type RankedConfusion } from '../analysis/matrix.ts';
import { MAIN_METRICS, metricsScored } from '../experiment/choose-metrics.ts';
import { resultsOf, type ScoredExperiment } from '../experiment/ranking.ts';
import type { PairedTests } from '../experiment/resamples.ts';
import { experimentTable } from '../experiment/experiment-table.ts';
import { integer, percent } from '../primitives/numbers.ts';
import type { RegionKind } from '../scoring/align/alignment.ts';
import { type Metric, METRIC_NAMES } from '../scoring/metrics/metric.ts';
import { SPAN_ERRORS } from '../scoring/metrics/spans.ts';
import { TAG_LAYERS, type TagLayer } from '../scoring/metrics/tag-rows.ts';
import { coveredCells, scoreTags, type Coverage } from '../scoring/metrics/tag-scores.ts';
import type { LevelScores } from '../scoring/metrics/tokenization.ts';
import {
  AVERAGES,
  labelText,
  LAYER_NAMES,
  REGION_NAMES,
  SPAN_ERROR_NAMES,
  STATUS_WORDS,
} from '../scoring/report/labels.ts';
import type { Report } from '../scoring/report/report.ts';
import { SUBWORD_METRICS } from '../scoring/subwords/metrics.ts';
import {
  isOfSubwords,
  METRIC_COLUMNS,
  metricRows,
  TAG_COUNTS,
  TAG_SCORES,
  tagRows,
  typeRows,
  type TypeRow,
  type MetricRow,
  type TagRow,
  fieldColumns,
} from './report-columns.ts';
import { exportTable, intervalsTable, pairedTestsTable } from './score-formats.ts';
import { subwordTable } from './subword-table.ts';
import {
  countCell,
  decimalCell,
  percentCell,
  tableOf,
  type ExportTable,
  type TableCell,
  type Column,
} from './table.ts';

export const wordsCovered = ({ alignedOnly }: Coverage): string =>
  alignedOnly ? 'aligned words' : 'all words';

function metricsTable(
  report: Report,
  title: string,
  values: 'scores' | 'counts',
  notes: string[],
): ExportTable {
  const columns = [{ label: 'Metric', text: ({ metric }: MetricRow) => metric }, ...METRIC_COLUMNS[values]];
  return tableOf(title, columns, metricRows(report), notes, ({ status }) => STATUS_WORDS[status]);
}

export const scoresTable = (report: Report): ExportTable =>
  metricsTable(report, 'Scores', 'scores', ['Scores are percentages.']);

function tokenizationTable({ tokenization: { tokens, words } }: Report): ExportTable {
  const row = (name: string, cellOf: (level: LevelScores) => TableCell): TableCell[] => [
    name,
    cellOf(tokens),
    cellOf(words),
  ];
  const regions = (name: string, count: number): TableCell[] => [name, countCell(count), ''];
  const rows = [
    row('Gold', ({ gold }) => countCell(gold)),
    row('System', ({ system }) => countCell(system)),
    row('Verdict', ({ verdict }) => verdict),
    ...(['under', 'perfect', 'over', 'exact'] as const).map((verdict) =>
      row(`Sentences: ${verdict}`, ({ sentences }) => countCell(sentences[verdict])),
    ),
    ...tokens.bleu.cumulative.map((_, n) =>
      row(`BLEU-${n + 1}`, ({ bleu }) => percentCell(bleu.cumulative[n])),
    ),
    row('Brevity penalty', ({ bleu }) => decimalCell(bleu.brevityPenalty, 4)),
    regions('Matches', tokens.regions.match),
    ...Object.entries(REGION_NAMES).map(([kind, name]) => regions(name, tokens.regions[kind as RegionKind])),
  ];
  return { title: 'Tokenization', header: ['Measure', 'Tokens', 'Words'], rows, notes: [] };
}

function averagesTable({ tags }: Report, coverage: Coverage): ExportTable {
  const rows = TAG_LAYERS.map((layer) => ({ layer, ...scoreTags(tags[layer].confusion, coverage) }));
  const columns = [
    { label: 'Layer', text: ({ layer }: (typeof rows)[number]) => LAYER_NAMES[layer] },
    ...AVERAGES.flatMap(([name, field]) =>
      fieldColumns(percent, { [field]: name } as Record<typeof field, string>),
    ),
    ...fieldColumns(integer, { classes: 'Tags' }),
  ];
  const user = coverage.goldTagsOnly ? 'gold' : 'either file';
  const notes = [`Percentages, over ${wordsCovered(coverage)} and the tags that ${user} uses.`];
  return tableOf('Tag averages', columns, rows, notes, ({ layer }) => STATUS_WORDS[tags[layer].status]);
}

/** A layer that is not scored has one row, which says why. */
function ifScored({ status }: Report['tags'][TagLayer], table: ExportTable): ExportTable {
  const missing = STATUS_WORDS[status];
  return missing ? { ...table, rows: [table.header.map((_, i) => (i === 1 ? missing : ''))] } : table;
}

export function perTagTable({ tags }: Report, layer: TagLayer, coverage: Coverage): ExportTable {
  const rows = tagRows(scoreTags(tags[layer].confusion, coverage).perTag);
  const columns = [{ label: 'Tag', text: ({ tag }: TagRow) => labelText(tag) }, ...TAG_SCORES, ...TAG_COUNTS];
  const notes = [`Scores are percentages, over ${wordsCovered(coverage)}.`];
  return ifScored(tags[layer], tableOf(`${LAYER_NAMES[layer]} per tag`, columns, rows, notes));
}

/** The commonest first. */
export function confusionsTable({ tags }: Report, layer: TagLayer, coverage: Coverage): ExportTable {
  const columns: Column<RankedConfusion>[] = [
    { label: 'Gold tag', text: ({ gold }) => labelText(gold) },
    { label: 'System tag', words: true, text: ({ system }) => labelText(system) },
    ...fieldColumns(integer, { count: 'Count' }),
    ...fieldColumns(percent, { share: '% of errors' }),
  ];
  const rows = rankConfusions(coveredCells(tags[layer].confusion, coverage));
  const notes = [`Over ${wordsCovered(coverage)}.`];
  return ifScored(tags[layer], tableOf(`${LAYER_NAMES[layer]} confusions`, columns, rows, notes));
}

function spanTypesTable({ spans }: Report): ExportTable {
  const columns = [{ label: 'Type', text: ({ type }: TypeRow) => type }, ...TAG_SCORES, ...TAG_COUNTS];
  return tableOf('Spans by type', columns, typeRows(spans), ['Scores are percentages.']);
}

function spanErrorsTable({ spans }: Report): ExportTable {
  const rows = spans
    ? SPAN_ERRORS.map((error) => [SPAN_ERROR_NAMES[error], countCell(spans.errors[error])])
    : [];
  return { title: 'Span errors', header: ['Kind', 'Count'], rows, notes: [] };
}

type TableOfReport = (report: Report) => ExportTable;

export const scoredLayers = (reports: readonly Report[]): TagLayer[] =>
  TAG_LAYERS.filter((layer) => reports.some(({ tags }) => tags[layer].status === 'scored'));

/** By id, the tables that any of these reports has scores for, but for those of one layer of tags. */
export function summaryTables(reports: readonly Report[], coverage: Coverage): Record<string, TableOfReport> {
  return {
    ...(reports.some(isOfSubwords) && { subwords: subwordTable }),
    scores: scoresTable,
    counts: (report) => metricsTable(report, 'Counts', 'counts', []),
    ...(reports.some(({ spans }) => spans) && {
      'span-types': spanTypesTable,
      'span-errors': spanErrorsTable,
    }),
    tokenization: tokenizationTable,
    ...(scoredLayers(reports).length > 0 && { averages: (report) => averagesTable(report, coverage) }),
  };
}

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

/** A row a system, and a column for each metric that any of them is scored on. */
export function sideBySideTable(
  { experiment, rankedBy }: Required<ExportContent>['ranking'],
  format: string,
  among = METRIC_NAMES,
): ExportTable {
  const shown = metricsScored(resultsOf(experiment.systems)).filter(
    (metric) => among.includes(metric.name) || metric === rankedBy || SUBWORD_METRICS.includes(metric),
  );
  // Neither a treebank nor a file of spans is expected to have the other's layers.
  const expected = shown.some(({ basis }) => basis === 'Spans')
    ? []
    : among.filter((name) => !name.startsWith('Spans'));
  const absent = expected.filter((name) => !shown.some((metric) => metric.name === name));
  return exportTable(experimentTable(experiment, rankedBy, shown), format, [
    `Ranked by ${rankedBy.name}.`,
    ...(absent.length > 0 ? [`Not annotated in gold, or not predicted: ${absent.join(', ')}.`] : []),
  ]);
}

/** A paper has no use for the rows of layers that were not scored. */
function scoredRows(table: ExportTable): ExportTable {
  const absent: TableCell[] = Object.values(STATUS_WORDS).filter((words) => words !== null);
  return { ...table, rows: table.rows.filter(([, first]) => !absent.includes(first)) };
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
  const ofReports = ([id, tableOf]: [string, TableOfReport]): TableChoice => ({
    id,
    name: tableOf(outputs[0].report).title,
    build(format) {
      const tables = outputs
        .map(({ report }) => tableOf(report))
        .map((table) => (format === 'latex' ? scoredRows(table) : table));
      const rows = tables.flatMap((table, i) => table.rows.map((row) => [outputs[i].name, ...row]));
      return tables.length === 1 ? tables[0] : { ...tables[0], header: ['File', ...tables[0].header], rows };
    },
  });
  const ofTests = (id: string, name: string, tableOf: (tests: PairedTests) => ExportTable): TableChoice[] =>
    ranking ? [{ id, name, needsTests: true, build: (_, tests) => tableOf(tests as PairedTests) }] : [];
  const sideBySide = (id: string, name: string, among: string[]): TableChoice[] =>
    ranking ? [{ id, name, build: (format) => sideBySideTable(ranking, format, among) }] : [];
  const reports = outputs.map(({ report }) => report);
  const tables = summaryTables(reports, coverage);
  for (const layer of scoredLayers(reports)) {
    tables[`${layer}-tags`] = (report) => perTagTable(report, layer, coverage);
    tables[`${layer}-confusions`] = (report) => confusionsTable(report, layer, coverage);
  }
  return [
    ...sideBySide('systems', 'Systems side by side', MAIN_METRICS),
    ...sideBySide('systems-in-full', 'Side by side, every metric', METRIC_NAMES),
    ...ofTests('intervals', 'Scores with 95% intervals', intervalsTable),
    ...ofTests('tests', 'Paired tests', pairedTestsTable),
    ...Object.entries(tables).map(ofReports),
  ];
}
