import { previewUtf8 } from '../../../primitives/utf8.ts';
import { cleanup } from '../../../problems/notice.ts';

export const QUOTING = cleanup(
  'spreadsheet-quoting',
  'Quotes that a spreadsheet put around cells were removed.',
);

/** Which cells a tab-separated file puts in quotes. */
export type Quoting = 'none' | 'needed' | 'all';

export interface CsvDialect {
  /** A space stands for any run of white space, and a bar for a Markdown table. */
  delimiter: string;
  /** The user gave the delimiter, and it means only itself. */
  isPlain?: boolean;
  quoting: Quoting;
  /** The columns whose cells list a whole sentence's words or labels. */
  lists?: number[];
}

const [TAB, LF, CR, QUOTE] = [9, 10, 13, 34];

/** The line in which Excel names its delimiter. */
export const SEPARATOR_LINE = /^"?sep=([,;\t])"?[,;\t]*$/i;

/** The offset of the quote that closes the one at `start`, or -1. */
function closingQuote(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

const isQuoted = (cell: string): boolean => cell[0] === '"' && closingQuote(cell, 0) === cell.length - 1;
const unquote = (cell: string): string => cell.slice(1, -1).replaceAll('""', '"');

/** Twice as fast as `split` on short lines. Where `::` parts the cells, `:::` opens with the cell `:`. */
function splitAt(text: string, delimiter: string): string[] {
  const cells: string[] = [];
  let at = 0;
  for (let end; (end = text.indexOf(delimiter, at)) >= 0; at = end + delimiter.length) {
    if (end === at && delimiter.length > 1 && text.startsWith(delimiter, at + 1)) end++;
    cells.push(text.slice(at, end));
  }
  cells.push(text.slice(at));
  return cells;
}

/** A quote that does not close at the end of a cell is an ordinary character. */
function splitCsv(text: string, delimiter: string): string[] {
  if (!text.includes('"')) return splitAt(text, delimiter);
  const cells: string[] = [];
  for (let at = 0; at <= text.length;) {
    let start = at;
    while (text[start] === ' ') start++;
    const close = text[start] === '"' ? closingQuote(text, start) : -1;
    let end = close + 1;
    while (close >= 0 && text[end] === ' ') end++;
    if (close >= 0 && (end === text.length || text[end] === delimiter))
      cells.push(unquote(text.slice(start, close + 1)));
    else {
      end = text.indexOf(delimiter, at);
      if (end < 0) end = text.length;
      cells.push(text.slice(at, end));
    }
    at = end + 1;
  }
  return cells;
}

function splitMarkdown(text: string): string[] {
  const row = text.trim();
  if (!row.startsWith('|')) return [text];
  const inner = row.slice(1, /[^\\]\|$/.test(row) ? -1 : undefined);
  // In a table with spaced bars, a bar between two letters is inside FEATS, DEPS or MISC.
  const bar = inner.includes(' | ') ? /(?<=\s)\||(?<!\\)\|(?=\s)/ : /(?<!\\)\|/;
  return inner.split(bar).map((cell) =>
    cell
      .trim()
      .replace(/^\*\*([^*]+)\*\*$|^`([^`]+)`$/, '$1$2')
      .replace(/\\([|_*#`[\]<>])/g, '$1'),
  );
}

/** The rule under the header of a Markdown table. */
export function isRule(text: string): boolean {
  return /^[\s|:-]+$/.test(text) && text.includes('|') && text.includes('-');
}

export function splitCells(text: string, { delimiter, quoting, isPlain }: CsvDialect): string[] {
  if (isPlain) return splitAt(text, delimiter);
  if (delimiter === ' ') return text.trim().split(/\s+/);
  if (delimiter === '|') return splitMarkdown(text);
  if (delimiter !== '\t') return splitCsv(text, delimiter);
  const cells = splitAt(text, '\t');
  if (quoting === 'none' || !text.includes('"')) return cells;
  // A writer that quotes only where it must would not have quoted `a`, so `"a"` is then a token.
  const wasQuoted = (cell: string): boolean =>
    isQuoted(cell) && (quoting === 'all' || /[",;\s]/.test(cell.slice(1, -1)));
  return cells.map((cell) => (wasQuoted(cell) ? unquote(cell) : cell));
}

/** Whether some cell opens a quote that it does not close, which no writer that quotes would leave. */
function hasBareQuote(bytes: Uint8Array): boolean {
  const endsCell = (byte: number | undefined): boolean =>
    byte === undefined || byte === TAB || byte === LF || byte === CR;
  for (let at = bytes.indexOf(QUOTE); at >= 0; at = bytes.indexOf(QUOTE, at + 1)) {
    if (!endsCell(bytes[at - 1])) continue;
    let end = at;
    while (!endsCell(bytes[end])) end++;
    if (!isQuoted(previewUtf8(bytes.subarray(at, end)))) return true;
  }
  return false;
}

/** How a tab-separated file quotes, judged from all its bytes and its first lines. */
export function quotingOf(bytes: Uint8Array, lines: readonly string[]): Quoting {
  if (hasBareQuote(bytes)) return 'none';
  const rows = lines.filter((line) => line.trim().includes('\t'));
  const quoted = rows.filter((line) => /(?:^|\t)"[^"\t,; ]+"(?:\t|$)/.test(line));
  return quoted.length * 2 > rows.length ? 'all' : 'needed';
}
