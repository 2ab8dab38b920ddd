import type { Interval } from '../experiment/bootstrap.ts';
import type { Standing } from '../experiment/ranking.ts';
import type { PairedTests } from '../experiment/resamples.ts';
import {
  bestCells,
  differenceText,
  legendOf,
  type ScoreCell,
  type ScoreColumn,
  type ScoreRow,
  type ScoreTable,
  scoreText,
  signsOf,
} from '../experiment/score-table.ts';
import { FEW_UNITS_NOTE, pText } from '../experiment/verdict.ts';
import { groupBy } from '../primitives/group-by.ts';
import { integer } from '../primitives/numbers.ts';
import { formatScore } from '../scoring/metrics/metric.ts';
import { countCell, type ExportTable, type TableCell } from './table.ts';

/** Tables of systems, laid out for the formats. */

type Field = [heading: string, cell: (row: ScoreRow) => TableCell, group?: string];

export interface TableLayout {
  /** A column for each system, in place of a row. */
  transpose?: boolean;
  decimals?: number;
}

export const MAX_DECIMALS = 6;

function numberCell(metric: ScoreColumn['metric'], value?: number | null): TableCell {
  const text = typeof value === 'number' && formatScore(metric, value);
  return text ? { plain: text, shown: text } : '';
}

/** Five decimals hold the least p of the most resamples that are allowed. */
const pCell = (p?: number): TableCell => (p === undefined ? '' : { plain: p.toFixed(5), shown: pText(p) });

/** `isSplit` is for a spreadsheet, which needs one number in a cell. */
function fieldsOf(table: ScoreTable, isSplit: boolean, decimals?: number): Field[] {
  const best = bestCells(table);
  const hasAverages = table.columns.some(({ dataset }) => dataset === null);
  return table.columns.flatMap(({ label, group, metric: own, dataset }, c): Field[] => {
    const metric = { decimals, ...own };
    const field = (heading: string, cellOf: (cell: ScoreCell) => TableCell): Field => [
      heading,
      ({ cells }) => cellOf(cells[c]),
      group,
    ];
    const uncertainty = [
      field('Low', ({ interval }) => numberCell(metric, interval?.[0])),
      field('High', ({ interval }) => numberCell(metric, interval?.[1])),
      field('p', ({ p }) => pCell(p)),
    ];
    if (isSplit)
      return [
        field(label, ({ score, words }) => words ?? numberCell(metric, score?.mean)),
        ...uncertainty,
        field(`${label} sd`, ({ score }) => numberCell(metric, score?.sd)),
        field(`${label} difference`, ({ test }) => numberCell(metric, test?.difference)),
        field(`${label} p (Holm)`, ({ test }) => pCell(test?.pHolm)),
        field(`${label} marks`, ({ score }) => score?.marks.join(' ') ?? ''),
      ];
    const shownCell = (cell: ScoreCell): TableCell => {
      const { score, words = '', test } = cell;
      if (!score) return words;
      const shown = scoreText(metric, score) + (test ? ` (${differenceText(metric, test)})` : '');
      return { plain: formatScore(metric, score.mean), shown, strong: best.has(cell) };
    };
    const holm = ({ cells }: ScoreRow): TableCell =>
      dataset === null || !hasAverages ? pCell(cells[c].test?.pHolm) : '';
    // Among several data sets, only the average has its p shown.
    return [field(label, shownCell), ...uncertainty, group ? [label, holm, 'p (Holm)'] : ['p (Holm)', holm]];
  });
}

type Grid = Pick<ExportTable, 'header' | 'groups' | 'rows' | 'ruledRow'>;

function upright(rows: readonly ScoreRow[], all: Field[]): Grid {
  const fields = groupBy(all, (field) => field[2] ?? field).flat();
  return {
    header: fields.map(([name]) => name),
    ...(fields.some(([, , group]) => group) && { groups: fields.map(([, , group = '']) => group) }),
    rows: rows.map((row) => fields.map(([, cell]) => cell(row))),
  };
}

/** Each group is a row, and its metrics go side by side under each system. The order of the systems stands for their rank. */
function transposed({ columns, rows }: ScoreTable, [, ...all]: Field[]): Grid {
  const fields = all.filter(([heading], i) => i > 0 || heading !== 'Rank' || rows.every(({ rank }) => !rank));
  const parts = [...new Set(fields.flatMap(([heading, , group]) => (group ? heading : [])))];
  const places = rows.flatMap((row) => (parts.length > 0 ? parts : ['']).map((part) => ({ row, part })));
  const lines = groupBy(fields, (field) => field[2] ?? field);
  const names = lines.map(([[heading, , group]]) => group ?? heading);
  const turn = columns.find(({ dataset }) => (dataset === null) !== (columns[0].dataset === null));
  return {
    header: [
      columns.some(({ dataset }) => dataset !== 0) ? 'Data set' : 'Metric',
      ...places.map(({ row, part }) => part || row.name),
    ],
    ...(parts.length > 0 && { groups: ['', ...places.map(({ row }) => row.name)] }),
    ...(turn && { ruledRow: names.indexOf(turn.group ?? turn.label) }),
    rows: lines.map((line, i) => [
      names[i],
      ...places.map(
        ({ row, part }) => line.find(([heading, , group]) => !group || heading === part)?.[1](row) ?? '',
      ),
    ]),
  };
}

/** It has only the columns that hold anything. */
export function exportTable(
  table: ScoreTable,
  format: string,
  moreNotes: readonly string[] = [],
  { transpose, decimals }: TableLayout = {},
): ExportTable {
  const { title, heading, columns, rows, notes } = table;
  const fact = (value?: number): TableCell =>
    value === undefined ? '' : { plain: String(value), shown: integer(Math.round(value)) };
  const all: Field[] = [
    [heading, ({ name }) => name],
    ...Object.keys(rows[0]?.labels ?? {}).map((key): Field => [key, ({ labels }) => labels?.[key] ?? '']),
    ['Rank', ({ rank }) => countCell(rank)],
    ['Runs', ({ runs }) => (rows.some((row) => row.runs > 1) ? countCell(runs) : '')],
    ...fieldsOf(table, format === 'csv', decimals),
    ...Object.keys(rows[0]?.facts ?? {}).map((key): Field => [key, ({ facts }) => fact(facts?.[key])]),
  ];
  const fields = all.filter(([, cell], i) => i === 0 || rows.some((row) => cell(row) !== ''));
  return {
    title,
    ...(transpose ? transposed(table, fields) : upright(rows, fields)),
    notes: [
      ...(columns.every(({ metric }) => metric.unit === 'percent') ? ['Scores are percentages.'] : []),
      ...notes,
      ...moreNotes,
    ],
  };
}

/** For places that show a score without its signs. */
export function nameWithSigns({ system, score }: Standing): string {
  return system.name + signsOf(score.marks);
}

const BOUNDS = ['95% low', '95% high'];

function methodNotes({ sampling, standings }: PairedTests): string[] {
  return [
    `Paired bootstrap over sentences, ${integer(sampling.resamples)} resamples, seed ${sampling.seed}; percentile intervals.`,
    `The p-values are two-sided, and not corrected for multiple comparisons. ${FEW_UNITS_NOTE}`,
    ...(standings.some(({ score }) => score.sd !== null)
      ? [
          'Scores are means over runs. Where both systems have several, p is at least that of Welch’s t-test over them.',
        ]
      : []),
    ...legendOf(standings.flatMap(({ score }) => score.marks)),
  ];
}

const withBounds = ({ metric }: PairedTests, value: number, interval: Interval): TableCell[] =>
  [value, ...interval].map((each) => numberCell(metric, each));

export function intervalsTable(tests: PairedTests): ExportTable {
  const { metric, standings } = tests;
  return {
    title: `${metric.name} with 95% intervals`,
    header: ['System', metric.name, ...BOUNDS, 'p against the first'],
    rows: standings.map((each, i) => [
      nameWithSigns(each),
      ...withBounds(tests, each.score.mean, each.interval),
      i === 0 ? '' : pCell(tests.test(standings[0], each).p),
    ]),
    notes: methodNotes(tests),
  };
}

/** Each pair once, in the order of the ranking. */
export function pairedTestsTable(tests: PairedTests): ExportTable {
  const { metric, standings } = tests;
  return {
    title: `Paired tests on ${metric.name}`,
    header: ['System A', 'System B', 'A less B', ...BOUNDS, 'p', 'Test'],
    rows: standings.flatMap((a, i) =>
      standings.slice(i + 1).map((b) => {
        const { difference, p, test } = tests.test(a, b);
        return [
          nameWithSigns(a),
          nameWithSigns(b),
          ...withBounds(tests, difference, tests.interval(a, b)),
          pCell(p),
          test,
        ];
      }),
    ),
    notes: methodNotes(tests),
  };
}
