import type { FileSample } from '../format.ts';
import { commonest, shareOf } from '../sample.ts';
import { isTagShaped, isUdTag, tagShare } from '../tag-shape.ts';
import { isRule, quotingOf, SEPARATOR_LINE, splitCells, type CsvDialect, type Delimiter } from './cells.ts';
import { headerRoles, namesTokens, type ColumnRole } from './header.ts';
import { columnOf, countsSentences, inferRoles } from './infer-roles.ts';

/** How a table of tokens is laid out. */
export interface Shape extends CsvDialect {
  /** One for each column that is in use. */
  roles: (ColumnRole | null)[];
  /** The number of cells in a row, empty ones included. */
  cells: number;
  /** The number of the header's line, or 0. */
  headerLine: number;
  /** The header gave the roles. */
  named: boolean;
  /** The layout is only the likeliest one. */
  guessed: boolean;
  ambiguous: boolean;
  /** Word IDs start again in each sentence, and do not run on through the file. */
  idsRestart: boolean;
}

interface SampleRow {
  line: number;
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
  count: number;
}

const DELIMITERS: readonly Delimiter[] = ['\t', '|', ',', ';', ' '];
const MAX_TITLE_ROWS = 20;
/** A wider table is taken only with a header. */
const MAX_UNNAMED = 12;

/** A lone `#` is a token, so only a comment in the style of CoNLL-U counts. */
export const COMMENT = /^"?# ?(?:new(?:doc|par)\b|[\w.]+ =(?: |$)|(?:sent_id|text)=)/;
export const MARKUP = /^<[/?!]?[A-Za-z][^<>\t]*>\s*$/;

export function usedCells(cells: readonly string[]): string[] {
  const trimmed = cells.map((cell) => cell.trim());
  return trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
}

function rowsOf(lines: readonly string[], dialect: CsvDialect): SampleRow[] {
  return lines.flatMap((text, i) => {
    if (COMMENT.test(text) || MARKUP.test(text) || SEPARATOR_LINE.test(text) || text.startsWith('```'))
      return [];
    if (dialect.delimiter === '|' && isRule(text)) return [];
    const all = splitCells(text, dialect);
    const cells = usedCells(all);
    return cells.length > 0 ? [{ line: i + 1, cells, count: all.length }] : [];
  });
}

/** "word POS" could be a tagged token too, so a header must come before anything that looks tagged. */
function findHeader(rows: SampleRow[]): number {
  const at = rows.slice(0, MAX_TITLE_ROWS).findIndex(({ cells }) => headerRoles(cells));
  if (at < 0) return at;
  const isData = ({ cells }: SampleRow): boolean =>
    cells.length === rows[at].cells.length && cells.slice(1).some(isTagShaped);
  return rows.slice(0, at).some(isData) ? -1 : at;
}

function idsRestart(body: string[][], roles: (ColumnRole | null)[]): boolean {
  return columnOf(body, roles.indexOf('id')).filter((id) => id === '1').length > 1;
}

function namedShape(rows: SampleRow[], at: number, dialect: CsvDialect): Shape | null {
  const header = rows[at];
  const roles = headerRoles(header.cells) ?? [];
  const body = rows.slice(at + 1).map((row) => row.cells);
  const fits = (row: string[]): boolean =>
    dialect.delimiter === ' ' ? row.length === roles.length : row.length > 1;
  if (body.length > 0 && shareOf(body, fits) < 0.4) return null;
  const id = roles.indexOf('id');
  if (id >= 0 && !roles.includes('sentence') && countsSentences(columnOf(body, id))) roles[id] = 'sentence';
  // Whole sentences under "text" or "tokens" are not a table of tokens.
  const ambiguous =
    shareOf(columnOf(body, roles.indexOf('form')), (form) => form.split(' ').length > 2) > 0.5;
  if (!roles.some((role) => role === 'tag' || role === 'upos' || role === 'xpos')) {
    const tag = roles.findIndex((role, i) => !role && tagShare(columnOf(body, i)) >= 0.7);
    if (tag >= 0) roles[tag] = 'tag';
  }
  return {
    ...dialect,
    roles,
    cells: header.count,
    headerLine: header.line,
    named: true,
    guessed: false,
    idsRestart: idsRestart(body, roles),
    ambiguous,
  };
}

function unnamedShape(rows: SampleRow[], dialect: CsvDialect): Shape | null {
  const { delimiter } = dialect;
  // Only tables have tabs and bars, while any sentence may have commas and spaces.
  const telling = delimiter === '\t' || delimiter === '|';
  const width = commonest(rows.map((row) => row.cells.length).filter((length) => length > 1));
  const full = rows.filter((row) => row.cells.length === width);
  const rivals = telling ? rows.filter((row) => row.cells.length > 1) : rows;
  if (
    width < 2 ||
    width > MAX_UNNAMED ||
    full.length < 0.6 * rivals.length ||
    full.length < 0.3 * rows.length
  )
    return null;

  const [first] = full;
  const isHeader =
    full.length > 1 &&
    (delimiter === '|' || first.cells.some(namesTokens)) &&
    !first.cells.some(isTagShaped) &&
    full[1].cells.some(isTagShaped);
  const body = full.slice(isHeader ? 1 : 0).map((row) => row.cells);
  const { roles, convincing, ambiguous } = inferRoles(body, width);
  const forms = columnOf(body, roles.indexOf('form'));
  const tags = roles.includes('tag') ? columnOf(body, roles.indexOf('tag')) : [];
  if (shareOf(forms, (form) => form.includes(' ')) > 0.5 || shareOf(tags, (tag) => tag.includes(' ')) > 0.5)
    return null;
  if (!convincing && (!telling || (roles[0] === 'form' && width > 3 && full.length < 3))) return null;
  // A few sentences of one length can have a word in capitals at the same place.
  if (delimiter === ' ' && width > 3 && full.length < 10 && !tags.some(isUdTag)) return null;
  if (delimiter === ' ' && shareOf(forms, (form) => /.[/_]./.test(form)) > 0.8) return null;
  return {
    ...dialect,
    roles,
    cells: commonest(full.map((row) => row.count)),
    headerLine: isHeader ? first.line : 0,
    named: false,
    idsRestart: idsRestart(body, roles),
    guessed:
      !convincing ||
      roles[0] !== 'form' ||
      roles.includes('head') ||
      (!telling && shareOf(tags, isUdTag) < 0.5),
    ambiguous,
  };
}

/** The layout of the table in this file, or null if it holds none. */
export function shapeOf({ lines, bytes }: FileSample): Shape | null {
  const stated = SEPARATOR_LINE.exec(lines[0])?.[1] as Delimiter | undefined;
  const candidates = (stated ? [stated] : DELIMITERS).map((delimiter) => {
    const dialect: CsvDialect = { delimiter, quoting: delimiter === '\t' ? quotingOf(bytes, lines) : 'none' };
    return { dialect, rows: rowsOf(lines, dialect) };
  });
  for (const { dialect, rows } of candidates) {
    const header = findHeader(rows);
    const shape = header >= 0 ? namedShape(rows, header, dialect) : unnamedShape(rows, dialect);
    if (shape) return shape;
  }
  return null;
}
