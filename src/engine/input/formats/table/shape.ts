import { hasSpanPrefix } from '../../../corpus/span-tags.ts';
import { memoizeWeak } from '../../../primitives/memoize.ts';
import { namesIn, rolesIn, type Layout } from '../../layout.ts';
import { type FileSample, commonest, shareOf } from '../format.ts';
import { assignRoles } from '../layout/assign-roles.ts';
import { columnsOf, holdsSentences, type Grid } from '../layout/grid.ts';
import { countsSentences, inferRoles } from '../layout/infer-roles.ts';
import { areMisc } from '../layout/looks.ts';
import { mecabRoles } from '../layout/mecab.ts';
import { headerRoles, meaningOf } from '../layout/names.ts';
import { isTagShaped, isUdTag, tagShare } from '../tag-shape.ts';
import type { CsvDialect } from './cells.ts';
import { splitsOf, type SampleRow, type Split } from './split.ts';

/** How a table of tokens is laid out. */
export interface Shape extends CsvDialect, Grid {
  /** The number of cells in a row, empty ones included. */
  cells: number;
  /** The number of the header's line, or 0. */
  headerLine: number;
  /** Rows may go on past the last role. */
  ragged?: boolean;
  /** What the last cell means where it is left out: `O` among span tags, and `_` in MISC. */
  filler?: string;
  /** Many words have no other cell, so one that comes first is no title. */
  hasBareWords?: boolean;
  /** The layout is only the likeliest one. */
  guessed?: boolean;
  ambiguous?: boolean;
}

const MAX_TITLE_ROWS = 20;
/** A wider table is taken only with a header, a layout, or a match with the other file. */
const MAX_UNNAMED = 12;

const cellsOf = (rows: SampleRow[]): string[][] => rows.map((row) => row.cells);

/** A print loop repeats its names on every line. `dep` is also the relation of a parser that knows no better. */
const namesFields = (names: string[], body: string[][]): boolean =>
  names.some(
    (name, i) =>
      name && name !== 'dep' && body.length > 1 && shareOf(body, (cells) => cells[i] === name) > 0.5,
  );

/** "word POS" could be a tagged token too, so a header must come before anything that looks tagged. */
function findHeader(rows: SampleRow[]): number {
  const at = rows.slice(0, MAX_TITLE_ROWS).findIndex(({ cells }) => headerRoles(cells));
  if (at < 0) return at;
  const isData = ({ cells }: SampleRow): boolean =>
    cells.length === rows[at].cells.length && cells.slice(1).some(isTagShaped);
  return rows.slice(0, at).some(isData) || namesFields(rows[at].cells, cellsOf(rows.slice(at + 1, at + 6)))
    ? -1
    : at;
}

/** A table with no roles yet. */
function tableOf({ dialect }: Split, body: SampleRow[], width: number, cells = width, headerLine = 0): Shape {
  const columns = columnsOf(cellsOf(body), width);
  return { ...dialect, columns, roles: columns.map(() => null), cells, headerLine };
}

function underHeader(split: Split, at: number): Shape {
  const { cells: names, count, line } = split.rows[at];
  const body = split.rows.slice(at + 1).filter(({ cells }) => cells.length > 1 || names.length === 1);
  return { ...tableOf(split, body, names.length, count, line), names };
}

const isNumber = (cell: string): boolean => Number.isFinite(Number(cell));
const KINDS = [isUdTag, isTagShaped, isNumber, (cell: string) => /^(?:O|[A-Z]-.+)$/.test(cell)];

/** A header of unknown names is not of the kind of the cells under it, and is none of their labels. */
function isHeader(names: string[], body: string[][]): boolean {
  const columns = columnsOf(body, names.length).map((values) =>
    values.filter((cell) => /[\p{L}\p{N}]/u.test(cell)),
  );
  const isLabel = (name: string, i: number): boolean =>
    isUdTag(name) && name.length > 1
      ? !/^[a-z]+$/.test(name)
      : columns[i].includes(name) && !meaningOf(name).role;
  const standsOut = (name: string, i: number): boolean =>
    /\p{L}/u.test(name) && KINDS.some((isKind) => !isKind(name) && shareOf(columns[i], isKind) >= 0.95);
  const known = names.map(meaningOf).filter(({ role, side }) => role ?? side);
  const isLongEnough = body.length > 2 || known.length > 0;
  return (
    body.length > 0 &&
    isLongEnough &&
    !names.some(isLabel) &&
    !namesFields(names, body) &&
    (names.some(standsOut) || known.length > 1)
  );
}

/** The rows of the commonest width, under their header if they have one. */
function evenRows(split: Split, width: number): Shape {
  const full = split.rows.filter((row) => row.cells.length === width);
  const names = full[0]?.cells ?? [];
  const body = full.filter((row) => row.cells.some((cell, i) => cell !== names[i]));
  const cells = commonest(full.map((row) => row.count));
  const hasBareWords = shareOf(split.rows, (row) => row.count === cells && row.cells.length === 1) > 0.3;
  return names.every((name, i) => !name || names.indexOf(name) === i) && isHeader(names, cellsOf(body))
    ? { ...tableOf(split, body, width, cells, full[0].line), names }
    : { ...tableOf(split, full, width, cells), hasBareWords };
}

const widthOf = ({ rows }: Split): number =>
  commonest(rows.map((row) => row.cells.length).filter((length) => length > 1));

/** Only tables have tabs and bars, while any sentence may have commas and spaces. */
const isTelling = ({ dialect }: Split): boolean => dialect.delimiter === '\t' || dialect.delimiter === '|';

/** A spreadsheet writes every delimiter of every row, however many cells are empty. */
const isFramed = ({ rows, dialect }: Split): boolean =>
  dialect.delimiter !== ' ' && shareOf(rows, ({ count }) => count === rows[0].count && count > 1) > 0.95;

function hasEvenRows(split: Split): boolean {
  const { rows } = split;
  const width = widthOf(split);
  const full = rows.filter((row) => row.cells.length === width).length;
  const rivals = isTelling(split) ? rows.filter((row) => row.cells.length > 1) : rows;
  return width > 1 && full >= 0.6 * rivals.length && full >= 0.3 * rows.length;
}

function namedShape(split: Split, at: number): Shape | null {
  const shape = underHeader(split, at);
  const { columns, names = [], delimiter } = shape;
  const roles = headerRoles(names) ?? [];
  const body = split.rows.slice(at + 1);
  const isSpacing = roles.length === 2 && roles[1] === 'misc';
  const fits = ({ count }: SampleRow): boolean =>
    delimiter === ' ' ? count === roles.length : count > 1 || isSpacing;
  if (body.length > 0 && shareOf(body, fits) < 0.4) return null;
  const id = roles.indexOf('id');
  if (id >= 0 && !roles.includes('sentence') && countsSentences(columns[id])) roles[id] = 'sentence';
  if (!roles.some((role) => role === 'tag' || role === 'upos' || role === 'xpos')) {
    const tag = roles.findIndex(
      (role, i) => !role && tagShare(columns[i].filter((cell) => cell !== 'NA')) >= 0.7,
    );
    if (tag >= 0) roles[tag] = 'tag';
  }
  return {
    ...shape,
    roles,
    ...(isSpacing && { filler: '_' }),
    ambiguous: holdsSentences({ columns, roles }),
  };
}

function unnamedShape(split: Split): Shape | null {
  const width = widthOf(split);
  if (!hasEvenRows(split) || width > MAX_UNNAMED) return null;
  const shape = evenRows(split, width);
  const { columns, delimiter } = shape;
  const { roles, convincing, ambiguous } = inferRoles(columns);
  const [forms, tags, lemmas] = (['form', 'tag', 'lemma'] as const).map(
    (role) => columns[roles.indexOf(role)] ?? [],
  );
  const spaced = (values: string[]): number => shareOf(values, (value) => value.includes(' '));
  if (spaced(forms) > 0.5 || spaced(tags) > 0.5) return null;
  // A word beside its morphemes is no word beside its lemma.
  if (spaced(lemmas) > spaced(forms) + 0.2) return null;
  const isLikely = (): boolean =>
    isTelling(split)
      ? roles[0] !== 'form' || width <= 3 || forms.length >= 3
      : delimiter === ' ' && isListOfTagged(split, tags);
  if (!convincing && !isLikely()) return null;
  // A few sentences of one length can have a word in capitals at the same place.
  if (delimiter === ' ' && width > 3 && forms.length < 10 && !tags.some(isUdTag)) return null;
  if (delimiter === ' ' && shareOf(forms, (form) => /.[/_|]./.test(form)) > 0.8) return null;
  const guessed =
    !convincing ||
    roles[0] !== 'form' ||
    roles.includes('head') ||
    (!isTelling(split) && shareOf(tags, isUdTag) < 0.5);
  return { ...shape, roles, guessed, ambiguous };
}

/** Tags of any look, in a short file: no run of sentences has one length, and so few words at one place. */
function isListOfTagged({ rows }: Split, tags: string[]): boolean {
  const distinctRows = new Set(rows.map(({ cells }) => cells.join(' '))).size;
  return distinctRows >= 6 && tags.length >= 0.85 * rows.length && new Set(tags).size <= 0.75 * distinctRows;
}

function mecabShape(split: Split): Shape | null {
  const rows = split.rows.filter(({ cells }) => cells.length > 1);
  const roles = split.dialect.delimiter === '\t' && mecabRoles(cellsOf(rows));
  if (!roles) return null;
  const shape = tableOf(split, rows, Math.max(...rows.map(({ cells }) => cells.length)));
  return { ...shape, roles: shape.roles.map((_, i) => roles[i] ?? null), ragged: true };
}

export const withFiller = (cells: string[], width: number, filler: string): string[] =>
  Array.from({ length: width }, (_, i) => cells[i] ?? (i === width - 1 ? filler : ''));

/** Only the words in a span, or those with MISC, have a last cell. A bare type, or a third column, needs its tab on every line. */
function sparseShape(split: Split): Shape | null {
  const { rows, dialect } = split;
  const isTabbed = dialect.delimiter === '\t' && rows.every(({ count }) => count === rows[0].count);
  const width = Math.max(2, isTabbed ? (rows[0]?.count ?? 0) : 0);
  if (rows.some(({ count }) => count > width)) return null;
  const tags = rows.flatMap(({ cells }) => cells.slice(width - 1));
  const isType = (tag: string): boolean => isTabbed && width === 2 && /^\p{L}[\p{L} _-]*$/u.test(tag);
  const areSpans =
    tags.length >= 2 &&
    2 * tags.length <= rows.length &&
    tags.every((tag) => isType(tag) || (tag.length > 2 && hasSpanPrefix(tag)));
  if (!areSpans && !(width === 2 && areMisc(tags))) return null;
  const filler = areSpans ? 'O' : '_';
  const filled = rows.map((row) => ({ ...row, cells: withFiller(row.cells, width, filler) }));
  const shape = tableOf(split, filled, width, commonest(rows.map(({ count }) => count)));
  return {
    ...shape,
    roles: width === 2 ? ['form', areSpans ? 'tag' : 'misc'] : inferRoles(shape.columns).roles,
    filler,
  };
}

function findShape(sample: FileSample, separator?: string): Shape | null {
  for (const split of splitsOf(sample, separator)) {
    const header = findHeader(split.rows);
    const mecab = header < 0 && mecabShape(split);
    if (mecab) return mecab;
    const shape = header >= 0 ? namedShape(split, header) : (sparseShape(split) ?? unnamedShape(split));
    if (shape) return { ...shape, roles: assignRoles(shape, 'gold').roles };
  }
  return null;
}

/** Detection asks for it many times. */
const unseparatedShape = memoizeWeak<FileSample, Shape | null>(findShape);

/** The table that a file holds, judged by itself, or null if it holds none. */
export function shapeOf(sample: FileSample, separator?: string): Shape | null {
  return separator === undefined ? unseparatedShape(sample) : findShape(sample, separator);
}

/** Whether a separator parts columns, and not the words of a sentence. */
export function holdsTags(sample: FileSample, separator?: string): boolean {
  return (
    shapeOf(sample, separator)?.columns.some((values) => values.length > 3 && tagShare(values) >= 0.7) ??
    false
  );
}

/** The file's table, or else the columns that the file seems to have, with no roles. */
export function anyShape(sample: FileSample, separator?: string): Shape {
  const shape = shapeOf(sample, separator);
  if (shape) return shape;
  const splits = [...splitsOf(sample, separator)];
  const split =
    splits.find(hasEvenRows) ??
    splits.find((each) => widthOf(each) > 1 && (isTelling(each) || isFramed(each))) ??
    splits[splits.length - 1];
  return evenRows(split, Math.max(1, widthOf(split)));
}

/** The table as a layout says. Null if it names a column that the file does not have. */
export function shapeBy(sample: FileSample, { columns = '', separator }: Layout): Shape | null {
  const wanted = namesIn(columns);
  if (wanted.length > 0) {
    for (const split of splitsOf(sample, separator)) {
      const at = split.rows
        .slice(0, MAX_TITLE_ROWS)
        .findIndex(({ cells }) => wanted.every((name) => cells.includes(name)));
      if (at >= 0) return { ...underHeader(split, at), roles: rolesIn(columns, split.rows[at].cells) };
    }
    return null;
  }
  const shape = anyShape(sample, separator);
  const given = rolesIn(columns);
  const needed = given.findLastIndex(Boolean) + 1;
  if (needed > Math.max(shape.columns.length, shape.cells)) return null;
  const roles = Array.from({ length: Math.max(shape.columns.length, needed) }, (_, i) => given[i] ?? null);
  const values = roles.map((_, i) => shape.columns[i] ?? []);
  const ragged = shape.ragged ?? given.length < shape.columns.length;
  return { ...shape, roles, columns: values, ragged, guessed: false, ambiguous: false };
}
