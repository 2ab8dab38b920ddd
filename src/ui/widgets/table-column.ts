import type { Snippet } from 'svelte';
import type { TermName } from '../../lessons/glossary.ts';

export interface TableColumn<Row> {
  label: string;
  /** Makes the heading open this explanation. */
  term?: TermName;
  /** The cell's content, unless `cell` draws it. */
  text?: (row: Row) => string;
  cell?: Snippet<[Row, TableColumn<Row>]> | Snippet<[Row]>;
  /** Makes the column sortable. */
  sort?: (row: Row) => number | string;
  onsort?: () => void;
  /** Makes the cell a button, for the rows where it gives an action. */
  open?: (row: Row) => (() => void) | false | undefined;
  /** Draws a bar from 0 to 1 beside the text. */
  bar?: (row: Row) => number | null;
  /** Words, not figures: set from the start of the cell. The first column always is. */
  words?: boolean;
  strong?: boolean;
  faint?: boolean;
}
