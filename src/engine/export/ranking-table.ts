import type { BaselineTest } from '../experiment/baseline-tests.ts';
import type { RankedSystem, Ranking } from '../experiment/rank-systems.ts';
import {
  differenceText,
  type RankingColumn,
  rankingNotes,
  scoreText,
  wordsFor,
} from '../experiment/ranking-columns.ts';
import { pText } from '../experiment/verdict.ts';
import { counted, percent } from '../primitives/numbers.ts';
import { countCell, type ExportTable, percentCell, type TableCell } from './table.ts';

export interface RankingView {
  ranking: Ranking;
  columns: readonly RankingColumn[];
  /** In the order to show them. */
  rows: readonly RankedSystem[];
  signature: string;
}

type Field = [heading: string, cell: (row: RankedSystem) => TableCell];

const pCell = (test?: BaselineTest): TableCell =>
  test ? { plain: test.pHolm.toFixed(5), shown: pText(test.pHolm) } : '';

/** `isAlone` says that there is one data set. Among several, only the average has its p shown. */
function shownFields(column: RankingColumn, isAlone: boolean): Field[] {
  const cell = (row: RankedSystem): TableCell => {
    const [score, test, words] = [column.scoreOf(row), column.testOf(row), wordsFor(row, column)];
    if (words || !score) return words ?? '';
    const shown = scoreText(score) + (test ? ` (${differenceText(test)})` : '');
    return { plain: percent(score.mean), shown, strong: column.isBest(row) };
  };
  return [
    [column.label, cell],
    ['p (Holm)', (row) => (column.dataset === null || isAlone ? pCell(column.testOf(row)) : '')],
  ];
}

/** A spreadsheet needs one number in a cell. */
function splitFields(column: RankingColumn): Field[] {
  const { label, scoreOf, testOf } = column;
  const words = (row: RankedSystem): string | null => wordsFor(row, column);
  return [
    [label, (row) => words(row) ?? percentCell(scoreOf(row)?.mean ?? null)],
    [`${label} sd`, (row) => percentCell(words(row) ? null : (scoreOf(row)?.sd ?? null))],
    [`${label} difference`, (row) => percentCell(testOf(row)?.difference ?? null)],
    [`${label} p (Holm)`, (row) => pCell(testOf(row))],
    [`${label} marks`, (row) => (words(row) ? '' : (scoreOf(row)?.marks.join(' ') ?? ''))],
  ];
}

export function rankingTitle({ datasets }: Ranking, [{ figure }]: readonly RankingColumn[]): string {
  return datasets.length === 1
    ? `Systems on ${datasets[0].name}`
    : `${figure} on ${counted(datasets.length, 'data set')}`;
}

export function rankingTable(
  { ranking, columns, rows, signature }: RankingView,
  format: string,
): ExportTable {
  const all: Field[] = [
    ['System', ({ name }) => name],
    ['Rank', ({ rank }) => (rows.length > 1 ? countCell(rank) : '')],
    ['Runs', ({ runs }) => (rows.some((row) => row.runs.length > 1) ? countCell(runs.length) : '')],
    ...columns.flatMap((column) =>
      format === 'csv' ? splitFields(column) : shownFields(column, ranking.datasets.length === 1),
    ),
  ];
  const fields = all.filter(([, cell]) => rows.some((row) => cell(row) !== ''));
  return {
    title: rankingTitle(ranking, columns),
    header: fields.map(([heading]) => heading),
    rows: rows.map((row) => fields.map(([, cell]) => cell(row))),
    notes: [
      `Scores are percentages. Ranked by ${ranking.figures[0]}.`,
      ...rankingNotes(ranking, columns),
      `Signature: ${signature}`,
    ],
  };
}
