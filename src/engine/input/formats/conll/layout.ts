import { CONLLU_ROLES } from '../layout/names.ts';

export const CONLLU_COLUMNS = CONLLU_ROLES.map((role) => role.toUpperCase());

/** How the columns of a file in the CoNLL family are laid out. */
export interface Layout {
  /** The name of each column, in the file's order. */
  columns: readonly string[];
  /** Rows are complete with this many columns. */
  required: number;
  /** Puts a row's fields into the ten columns of CoNLL-U. */
  toConllu(fields: string[]): string[];
}

/** A column of CoNLL-U that the file or a short row lacks is `_`, or empty if it is the ID. */
export function layoutOf(columns: readonly string[], required = columns.length): Layout {
  const sources = CONLLU_COLUMNS.map((name) => columns.indexOf(name));
  const toConllu = (fields: string[]): string[] =>
    sources.map((at, i) => (at < 0 ? undefined : fields[at]) ?? (i === 0 ? '' : '_'));
  return { columns, required, toConllu };
}

export const CONLLU_LAYOUT = layoutOf(CONLLU_COLUMNS);

/** An ID, then at least seven more columns. */
const TABBED_ROW = /^ *\d+([-.]\d+|\.)? *(\t[^\t]*){7}/;
/** A token and its tag that a spreadsheet padded with empty cells have no fifth column. */
const PADDED = /^(?:[^\t]*\t){4}\s*$/;
/** The same with spaces, where only a "_" or a HEAD in its place tells a row from a sentence. */
const SPACED_ROW = /^\s*\d+(\s+\S+){4}\s+(_|[^\s=]+=\S+)\s+(\d+|_)\s+\S+(\s+\S+){0,2}\s*$/;

export function isTabbedRow(line: string): boolean {
  return TABBED_ROW.test(line) && !PADDED.test(line);
}

export function isConllRow(line: string): boolean {
  return isTabbedRow(line) || SPACED_ROW.test(line);
}

/** Ten columns, all empty but ID and FORM. */
export function isBareRow(line: string): boolean {
  return /^\d+\t[^\t]+\t{8}$/.test(line);
}
