import { groupBy } from '../primitives/group-by.ts';
import { integer, percent } from '../primitives/numbers.ts';

/** A number, already rounded. It is never escaped, so a spreadsheet reads it as a number. */
export interface NumberCell {
  /** Without separators between thousands. */
  plain: string;
  shown: string;
  /** Set in bold where the format allows. */
  strong?: boolean;
}

/** A string is text, whatever it looks like. */
export type TableCell = string | NumberCell;

export interface ExportTable {
  title: string;
  header: string[];
  /** For each column, the heading that it shares with its neighbours, or ''. Its own is then under that. */
  groups?: string[];
  /** The row that has a rule above it, between data sets and their averages. */
  ruledRow?: number;
  /** Each is as long as the header. The first cell names the row. */
  rows: TableCell[][];
  /** Lines under the table, such as the signature. */
  notes: string[];
}

export function countCell(count: number | null): TableCell {
  return count === null ? '' : { plain: String(count), shown: integer(count) };
}

/** A line of a file. That of a folder or an archive names its file too. */
export function lineCell({ line, part }: { line: number; part?: string }): TableCell {
  return part ? `${part}:${line}` : countCell(line);
}

/** Text that a page shows in a column of numbers. It is a number only if it is nothing else. */
function shownCell(shown: string): TableCell {
  if (!/^[+−-]?\d[\d,]*(?:\.\d+)?$/.test(shown)) return shown;
  return { plain: shown.replace(/[+,]/g, '').replace('−', '-'), shown };
}

/** A fraction as a percentage with two decimals. */
export function percentCell(fraction: number | null): TableCell {
  return fraction === null ? '' : { plain: percent(fraction), shown: percent(fraction) };
}

export function decimalCell(value: number | null, decimals: number): TableCell {
  return value === null ? '' : { plain: value.toFixed(decimals), shown: value.toFixed(decimals) };
}

/** A column, on screen and in a saved table alike. */
export interface Column<Row> {
  label: string;
  /** A saved table has the columns that have it. */
  text?: (row: Row) => string;
  /** Words, not numbers: set from the start of the cell. The first column always is. */
  words?: boolean;
}

/** `instead` gives words that stand in place of a row's numbers. */
export function tableOf<Row>(
  title: string,
  all: readonly Column<Row>[],
  rows: readonly Row[],
  notes: string[] = [],
  instead?: (row: Row) => string | null,
): ExportTable {
  const columns = all.filter(({ text }) => text);
  const cellsOf = (row: Row): TableCell[] =>
    columns.map(({ text, words }, i) => {
      if (i > 0 && instead?.(row)) return i === 1 ? (instead(row) ?? '') : '';
      const shown = text?.(row) ?? '';
      return i === 0 || words ? shown : shownCell(shown);
    });
  return { title, header: columns.map(({ label }) => label), rows: rows.map(cellsOf), notes };
}

/** For each column, whether it holds any number and so is set flush right. */
export function numberColumns({ header, rows }: ExportTable): boolean[] {
  return header.map((_, column) => rows.some((row) => typeof row[column] !== 'string'));
}

/** For formats that have one line of headings. */
export function fullHeader({ header, groups }: ExportTable): string[] {
  return header.map((text, i) => [groups?.[i], text].filter(Boolean).join(' '));
}

/** The columns in runs: those under one shared heading, and each of the others by itself. */
export function spansOf({ header, groups }: ExportTable): { text: string; columns: number[] }[] {
  return groupBy([...header.keys()], (i) => groups?.[i] || i).map((columns) => ({
    text: groups?.[columns[0]] ?? '',
    columns,
  }));
}

export function shownText(cell: TableCell): string {
  return typeof cell === 'string' ? cell : cell.shown;
}

/** Line breaks and other control characters become spaces. */
export function oneLine(text: string): string {
  return text.replace(/\r\n|[\p{Cc}\u2028\u2029]/gu, ' ');
}
