import type { FileSample } from '../format.ts';
import { isRule, quotingOf, SEPARATOR_LINE, splitCells, type CsvDialect } from './cells.ts';
import { listColumns, wordRows } from './lists.ts';

export interface SampleRow {
  line: number;
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
  count: number;
}

/** A sample's lines as one delimiter parts them. */
export interface Split {
  dialect: CsvDialect;
  rows: SampleRow[];
}

const DELIMITERS = ['\t', '|', ',', ';', ' '];

/** A lone `#` is a token, so only a comment in the style of CoNLL-U or WebAnno is known by its look. */
export const COMMENT =
  /^"?# ?(?:new(?:doc|par)\b|[\w.]+ =(?: |$)|(?:sent_id|text|Text|FORMAT|T_\w\w|Sentence\.id)=)/;
export const MARKUP = /^<[/?!]?[A-Za-z][^<>\t]*>\s*$/;
export const CODE_FENCE = /^```/;
/** A line of its own that ends a sentence. */
export const SENTENCE_END = /^(?:<\/s>|EOS)$/;

export function usedCells(cells: readonly string[]): string[] {
  const trimmed = cells.map((cell) => cell.trim());
  while (trimmed.at(-1) === '') trimmed.pop();
  return trimmed;
}

function rowsOf(lines: readonly string[], dialect: CsvDialect): SampleRow[] {
  return lines.flatMap((text, i) => {
    if ([COMMENT, MARKUP, SEPARATOR_LINE, SENTENCE_END, CODE_FENCE].some((pattern) => pattern.test(text)))
      return [];
    if (dialect.delimiter === '|' && isRule(text)) return [];
    const all = splitCells(text, dialect);
    const cells = usedCells(all);
    return cells.length > 0 ? [{ line: i + 1, cells, count: all.length }] : [];
  });
}

/** By the stated delimiter, or else by each usual one, the surest first. */
export function* splitsOf({ lines, bytes }: FileSample, separator?: string): Generator<Split> {
  const stated = separator?.replace('\\t', '\t') ?? SEPARATOR_LINE.exec(lines[0])?.[1];
  for (const delimiter of stated ? [stated] : DELIMITERS) {
    const dialect: CsvDialect = {
      delimiter,
      quoting: delimiter === '\t' ? quotingOf(bytes, lines) : 'none',
      isPlain: stated === '|' ? !lines.some(isRule) : !DELIMITERS.includes(delimiter),
    };
    const rows = rowsOf(lines, dialect);
    const lists = delimiter === ' ' ? [] : listColumns(rows.map(({ cells }) => cells));
    const unlisted = (row: SampleRow, i: number): SampleRow[] =>
      (wordRows(row.cells, lists) ?? (i === 0 ? [row.cells] : [])).map((cells) => ({ ...row, cells }));
    yield lists.length > 0
      ? { dialect: { ...dialect, lists }, rows: rows.flatMap(unlisted) }
      : { dialect, rows };
  }
}
