import type { Snippet } from 'svelte';
import { shownCell, type ExportTable, type TableCell } from '../../engine/export/table.ts';
import { integer } from '../../engine/primitives/numbers.ts';
import type { TermName } from '../../lessons/glossary.ts';

export interface TableColumn<Row> {
  label: string;
  /** Makes the heading open this explanation. */
  term?: TermName;
  /** The cell's content, unless `cell` draws it. A saved table has the columns that have it. */
  text?: (row: Row) => string;
  cell?: Snippet<[Row, label: string]> | Snippet<[Row]>;
  /** Makes the column sortable. */
  sort?: (row: Row) => number | string;
  /** Makes the cell a button, for the rows where it gives an action. */
  open?: (row: Row) => (() => void) | false | undefined;
  /** Draws a bar from 0 to 1 beside the text. */
  bar?: (row: Row) => number | null;
  /** Words, not numbers: set from the start of the cell. The first column always is. */
  words?: boolean;
  strong?: boolean;
  faint?: boolean;
}

/** How often each row occurs. The count opens the occurrences. */
export function tallyColumn<Row extends { count: number }>(
  label: string,
  open: (row: Row) => void,
): TableColumn<Row> {
  return { label, strong: true, text: ({ count }) => integer(count), open: (row) => () => open(row) };
}

/** By label, since columns may come and go. */
export type TableOrder = { label: string; direction: 1 | -1 } | null;

export function sortedRows<Row>(
  rows: readonly Row[],
  columns: readonly TableColumn<Row>[],
  order: TableOrder,
): readonly Row[] {
  const key = order && columns.find(({ label }) => label === order.label)?.sort;
  if (!order || !key) return rows;
  const { direction } = order;
  return rows.toSorted((a, b) => (key(a) < key(b) ? -direction : key(a) > key(b) ? direction : 0));
}

/** The table as it is shown. `instead` gives words that stand in place of a row's numbers. */
export function shownTable<Row>(
  title: string,
  all: readonly TableColumn<Row>[],
  rows: readonly Row[],
  instead?: (row: Row) => string | null,
): ExportTable {
  const columns = all.filter(({ text }) => text);
  const cellsOf = (row: Row): TableCell[] =>
    columns.map(({ text, words }, i) => {
      if (i > 0 && instead?.(row)) return i === 1 ? (instead(row) ?? '') : '';
      const shown = text?.(row) ?? '';
      return i === 0 || words ? shown : shownCell(shown);
    });
  return { title, header: columns.map(({ label }) => label), rows: rows.map(cellsOf), notes: [] };
}
