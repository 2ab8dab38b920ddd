import { memoizeWeak } from '../../../primitives/memoize.ts';
import { cleanup, type ProblemKind } from '../../../problems/notice.ts';
import type { ProblemLog } from '../../../problems/problem-log.ts';
import type { FileSample } from '../format.ts';
import { headerRoles } from '../layout/names.ts';
import type { Line } from '../lines.ts';
import { isRule, QUOTING, quotingOf, splitCells, type CsvDialect } from '../table/cells.ts';
import { isConllRow, isTabbedRow } from './layout.ts';

const CSV = cleanup(
  'csv',
  'Commas or semicolons stand where tabs should, as in a file saved by a spreadsheet.',
);
const MARKDOWN = cleanup(
  'markdown-table',
  'The rows are written as a Markdown table. Its bars were read as tabs.',
);
const PADDING = cleanup(
  'empty-cells',
  'Empty cells that a spreadsheet added to comments and blank lines were ignored.',
);

/**
 * Lines that the official scorer stops at: a blank line of empty cells, a quoted ID or comment, and a
 * quoted DEPS. Only after one of these may quotes be removed, since `"a"` can be a token.
 */
const SHEET_SIGN = /^(?:\t{7,}$|""\t|"#|"\d[-.\d]*"\t|\d+(?:\t[^\t]*){7}\t"_"\t)/;

/** How a spreadsheet or a chat model rewrote a CoNLL file, or null if its lines are as they should be. */
export const sheetOf = memoizeWeak(({ lines, bytes }: FileSample): CsvDialect | null => {
  if (lines.some((line) => isTabbedRow(line) || /^"\d+"\t(?:[^\t]*\t){6}/.test(line))) {
    const isHeader = (line: string): boolean => /^"?[a-z]/i.test(line) && !!headerRoles(line.split('\t'));
    const hasSign = (line: string): boolean =>
      (line[0] === '\t' || line.includes('"')) && SHEET_SIGN.test(line);
    if (!lines.some((line) => hasSign(line) || isHeader(line))) return null;
    return { delimiter: '\t', quoting: quotingOf(bytes, lines) };
  }
  if (lines.some(isConllRow)) return null;
  const dialects = ([',', ';', '|'] as const).map((delimiter): CsvDialect => ({
    delimiter,
    quoting: 'none',
  }));
  const isRow = (line: string, dialect: CsvDialect): boolean => {
    const cells = splitCells(line, dialect);
    return (
      /^ *(?:\d+|_|)$/.test(cells[6] ?? '-') &&
      isTabbedRow(cells.join('\t')) &&
      // pandas writes the ID 1 as 1.0. The reader of tables knows that, and to this one it is an empty node.
      !cells[0].endsWith('.0') &&
      /[\p{L}_]/u.test(cells[3] + cells[5])
    );
  };
  return dialects.find((dialect) => lines.some((line) => isRow(line, dialect))) ?? null;
});

type Note = (problem: ProblemKind) => void;

/** A line as it was before the spreadsheet, with tabs between its columns. */
function restoreLine(text: string, dialect: CsvDialect, note: Note = () => {}): string {
  const { delimiter } = dialect;
  if (delimiter === '|' && isRule(text)) return '';
  const cells = splitCells(text, dialect);
  if (delimiter !== '\t' && cells.length > 1) note(delimiter === '|' ? MARKDOWN : CSV);
  if (delimiter !== '|' && cells.join(delimiter) !== text) note(QUOTING);
  const used = cells.findLastIndex((cell) => cell !== '') + 1;
  if (used > 1 && !cells[0].startsWith('#')) return cells.join('\t');
  if (used < cells.length && cells.length > 1) note(PADDING);
  // A comment that was opened as CSV has been cut into cells at its commas.
  return cells.slice(0, used).join(delimiter);
}

export function lineRestorer(dialect: CsvDialect, log: ProblemLog): (line: Line) => string {
  return ({ text, number }) => restoreLine(text, dialect, (problem) => log.addOnce(problem, number, text));
}

/** The first lines of a CoNLL file, whatever it went through. */
export function restoredLines(sample: FileSample): string[] {
  const dialect = sheetOf(sample);
  return dialect ? sample.lines.map((line) => restoreLine(line, dialect)) : sample.lines;
}

export const DATE_RANGE = cleanup(
  'date-range',
  'A spreadsheet turned a range into a date. Only one range fits both that date and its place, and it was restored.',
);

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** A row with nothing from LEMMA to DEPS, as the line of a range has. */
const RANGE_LINE = /^([^\t]{3,20})(\t[^\t]+(?:\t_){7}\t[^\t]*)$/;

/** The day and month of a date, in either order. With two-digit years they cannot be picked out. */
function dayAndMonth(date: string): number[] {
  const parts = date
    .toLowerCase()
    .split(/[-./ ]+/)
    .filter((part) => part && !/^\d{4}$/.test(part));
  return parts.map((part) => (/^\d\d?$/.test(part) ? Number(part) : MONTHS.indexOf(part) + 1));
}

/** The line with its range put back, if its ID is a date of which one number is the next word's ID. */
export function withRangeRestored(text: string, nextId: number): string | null {
  const [, date, rest] = RANGE_LINE.exec(text) ?? [];
  if (!date || /^\d+([-.]\d+)?$/.test(date)) return null;
  const numbers = dayAndMonth(date).sort((a, b) => a - b);
  const [first, last] = numbers;
  return numbers.length === 2 && first === nextId && last > first ? `${first}-${last}${rest}` : null;
}
