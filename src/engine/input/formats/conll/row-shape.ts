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
