import { cleanup, fault, warning, type ProblemKind } from '../../../problems/notice.ts';
import { HEADER_ROW } from '../conll/rows.ts';
import { type Input, BINARY, hasControlBytes } from '../format.ts';
import { LineCursor, type Line } from '../lines.ts';
import { isTagShaped } from '../tag-shape.ts';
import { isRule, QUOTING, SEPARATOR_LINE, splitCells } from './cells.ts';
import { withFiller, type Shape } from './shape.ts';
import { CODE_FENCE, COMMENT, MARKUP, SENTENCE_END, usedCells } from './split.ts';
import { MARKUP_LINE } from '../item-lines.ts';
import { wordRows } from './lists.ts';

const NOT_A_ROW = cleanup(
  'not-a-row',
  'A line without columns, such as a title or a whole sentence, was skipped.',
  'Check that no skipped line was meant as a token.',
);
const EXTRA_CELLS = warning(
  'extra-columns',
  'extra-cells',
  'A row has more cells than the others. The extra ones were ignored.',
  'Check that the token and its tag are in their usual columns.',
);
const WRONG_WIDTH = fault(
  'malformed',
  'cell-count',
  'This row does not have as many cells as the others, so its token and tag cannot be told apart.',
  'Fill every column, and save the file with tabs between the columns.',
);

const UNEVEN = fault(
  'ambiguous',
  'uneven-lists',
  'The lists in this row differ in length, so it is unknown which word each label belongs to.',
  'Give one label for each word.',
);

/** A row of cells, a comment, or the end of a sentence. */
export type TableEntry =
  | { type: 'row'; cells: string[]; line: Line }
  | { type: 'comment'; text: string }
  | { type: 'end' };

/** In CSV a quoted cell can hold line breaks, as the white-space tokens of some tokenizers do. */
function withQuotedBreaks(line: Line, cursor: LineCursor, delimiter: string): Line {
  if (line.text !== '"' && !line.text.endsWith(`${delimiter}"`)) return line;
  if (line.text.split('"').length % 2 === 1) return line;
  const { offset, number } = cursor;
  const next = cursor.nextFilled();
  if (next?.text.trimStart().startsWith(`"${delimiter}`))
    return { ...line, text: `${line.text} ${next.text}` };
  Object.assign(cursor, { offset, number });
  return line;
}

/** The cells of a CSV line, allowing for programs that join cells without quoting them. */
function csvCells(text: string, shape: Shape): string[] {
  const { delimiter, cells: width } = shape;
  const cells = splitCells(text, shape);
  if (cells.length === width) return cells;
  const plain = text.split(delimiter);
  if (plain.length === width) return plain;
  if (cells.length < width) return cells;
  // Two empty cells in a row are what is left of a cell that is the delimiter itself.
  const joined: string[] = [];
  for (let i = 0; i < cells.length; i++) {
    const isDelimiter = cells[i] === '' && cells[i + 1] === '';
    joined.push(isDelimiter ? delimiter : cells[i]);
    if (isDelimiter) i++;
  }
  return joined.length === width && joined.every(Boolean) ? joined : cells;
}

/** Where words may stand alone in their row, a title shows by a space, unless the file's words have spaces too. */
function isPhrase(cell: string, { columns }: Shape): boolean {
  // The first three rows may be the title itself.
  return cell.includes(' ') && !columns[0].slice(3).some((form) => form.includes(' '));
}

/** Whether a line of a sparse table is a word that lacks its last cell, and no title or code fence. */
function lacksLastCell(cells: string[], count: number, shape: Shape, started: boolean): boolean {
  const width = shape.roles.length;
  if (cells.length >= width || (count === 1 && width !== 2) || CODE_FENCE.test(cells[0])) return false;
  return started || shape.headerLine > 0 || (count >= shape.cells && !isPhrase(cells[0], shape));
}

/** What is wrong with a line of this many cells, if anything. */
function misfit(cells: string[], count: number, shape: Shape, started: boolean): ProblemKind | null {
  const { delimiter, roles } = shape;
  const width = roles.length;
  if (width === 1 && cells.length === 1) return null;
  if (shape.ragged && cells.length > Math.max(1, roles.findLastIndex(Boolean))) return null;
  const leadsAlone = !started && !shape.headerLine && cells.length === 1 && roles[0] === 'form';
  const isTitle = leadsAlone && (!shape.hasBareWords || isPhrase(cells[0], shape));
  // A greeting may happen to have as many words as a row has cells.
  const isGreeting = !started && delimiter === ' ' && /\p{Ll}:$/u.test(cells[cells.length - 1]);
  if (count === 1 || isTitle || isGreeting) return NOT_A_ROW;
  if (cells.length === 1 && roles[0] !== 'form') return NOT_A_ROW;
  if (delimiter === '\t' || delimiter === '|') {
    if (cells.length <= width) return null;
    return delimiter === '\t' && cells[width - 1] ? EXTRA_CELLS : WRONG_WIDTH;
  }
  if (count === shape.cells || cells.length === width) return cells.length > width ? EXTRA_CELLS : null;
  const tagged = cells.slice(1).slice(-width).some(isTagShaped);
  if (!tagged && (!started || delimiter === ' ' || cells.some((cell) => cell.includes(' '))))
    return NOT_A_ROW;
  return cells.length < width && delimiter !== ' ' ? null : WRONG_WIDTH;
}

/** Between spaces, `# first sentence` has the look of a row. It is one only if it has a tag. */
function freeComments({ delimiter, columns }: Shape): (cells: string[]) => boolean {
  if (delimiter !== ' ') return () => false;
  const labels = new Set(
    columns.slice(1).flatMap((values) => values.filter((_, row) => !columns[0][row]?.startsWith('#'))),
  );
  const isLabel = (cell: string): boolean =>
    labels.has(cell) || isTagShaped(cell) || !/[\p{L}\p{N}]/u.test(cell);
  return (cells) => cells[0].startsWith('#') && cells.length > 1 && !cells.slice(1).some(isLabel);
}

/** The lines of a table that matter. Every other line is logged. */
export function* entriesOf(input: Input, shape: Shape): Generator<TableEntry> {
  const { log } = input;
  const { delimiter, roles, filler } = shape;
  const isCsv = delimiter === ',' || delimiter === ';';
  const cursor = new LineCursor(input);
  let header: string | undefined;
  let started = false;
  let isInSentence = false;
  const isFreeComment = freeComments(shape);
  const lists = shape.lists?.filter((i) => roles[i]);

  for (const read of cursor) {
    const line = isCsv ? withQuotedBreaks(read, cursor, delimiter) : read;
    const { text, number } = line;
    const note = (problem: ProblemKind): void => log.add(problem, number, text);
    const all = isCsv ? csvCells(text, shape) : splitCells(text, shape);
    let cells = usedCells(all);
    // Tabs may be doubled to line the columns up.
    if (delimiter === '\t' && cells.length > roles.length && cells.filter(Boolean).length === roles.length)
      cells = cells.filter(Boolean);

    if (hasControlBytes(text)) note(BINARY);
    else if (cells.length === 0 || (cells.length === 1 && SENTENCE_END.test(cells[0]))) {
      isInSentence = false;
      yield { type: 'end' };
    } else if (delimiter === '|' && isRule(text)) continue;
    else if (number === shape.headerLine || text === header) {
      header = text;
      note(HEADER_ROW);
      if (delimiter === '|') yield { type: 'end' };
    } else if (COMMENT.test(text))
      yield { type: 'comment', text: cells.length === 1 ? cells[0] : text.trim() };
    else if (number < shape.headerLine || (number === 1 && SEPARATOR_LINE.test(text))) note(NOT_A_ROW);
    else if (!isInSentence && (isFreeComment(cells) || (roles[0] === 'id' && cells[0].startsWith('#'))))
      note(NOT_A_ROW);
    else if (cells[0] === '-DOCSTART-' || (MARKUP.test(text) && (all.length === 1 || delimiter === ' ')))
      note(MARKUP_LINE);
    else {
      const isBare = filler && lacksLastCell(cells, all.length, shape, started);
      if (isBare) cells = withFiller(cells, roles.length, filler);
      const problem = isBare ? null : misfit(cells, all.length, shape, started);
      if (problem) note(problem);
      if (problem && problem !== EXTRA_CELLS) continue;
      if (text.includes('"') && (isCsv || delimiter === '\t') && all.join(delimiter) !== text) note(QUOTING);
      started = isInSentence = true;
      const rows = lists ? wordRows(cells, lists) : [cells];
      if (!rows) note(UNEVEN);
      for (const row of rows ?? []) yield { type: 'row', cells: row, line };
      if (lists) yield { type: 'end' };
    }
  }
}
