import type { Snippet } from 'svelte';
import type { Column } from '../../engine/export/table.ts';
import { integer } from '../../engine/primitives/numbers.ts';
import type { TermName } from '../../lessons/glossary.ts';

export interface TableColumn<Row> extends Column<Row> {
  /** Makes the heading open this explanation. */
  term?: TermName;
  /** Draws the cell in place of its text. It is told the column's label and place. */
  cell?: Snippet<[Row, label: string, place: number]> | Snippet<[Row, label: string]> | Snippet<[Row]>;
  /** Makes the column sortable. */
  sort?: (row: Row) => number | string;
  /** Makes the cell a button, for the rows where it gives an action. */
  open?: (row: Row) => (() => void) | false | undefined;
  /** Draws a bar from 0 to 1 beside the text. */
  bar?: (row: Row) => number | null;
  strong?: boolean;
  faint?: boolean;
}

/** A sortable column of numbers, by default counts. */
export function numberColumn<Row>(
  label: string,
  valueOf: (row: Row) => number,
  format = integer,
): TableColumn<Row> {
  return { label, text: (row) => format(valueOf(row)), sort: valueOf };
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
