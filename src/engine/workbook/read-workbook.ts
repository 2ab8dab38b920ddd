/** Importing this lets the engine read workbooks. */
import { read, type CellObject, type WorkBook } from '@e965/xlsx';
import { zipEntries } from '../input/archives/zip.ts';
import { workbooks } from '../input/decode.ts';
import { isTagShaped } from '../input/formats/tag-shape.ts';
import { encodeUtf8 } from '../primitives/utf8.ts';
import { checkSizes, DAMAGED_ARCHIVE } from '../problems/limits.ts';
import { warning, type ProblemKind } from '../problems/notice.ts';
import { ProblemLog } from '../problems/problem-log.ts';

const CONVERTED = warning(
  'converted-cells',
  'converted-cells',
  'The workbook holds this cell as a number, a date, a truth value or an error, unlike most of its column. It was read as shown, which may not be what was typed: Excel makes 7 of 007, a date of 1-2, and TRUE of true.',
  'If it was changed, format the column as Text and enter the value again.',
);

function otherSheets({ name, others }: Table): ProblemKind {
  return warning(
    'not-read',
    'other-sheets',
    `Only the sheet "${name}" was read, and not "${others.join('", "')}".`,
    'To score another sheet, move it to the front, or save it as a workbook of its own.',
  );
}

interface Cell {
  text: string;
  type: CellObject['t'];
  column: number;
  line: number;
}

/** A shorter sheet without tags is taken for a cover or a note, if another sheet has more to offer. */
const COVER_ROWS = 20;
/** A stray cell far to the right does not widen every row. */
const PADDED_COLUMNS = 64;

function cellOf({ t, v, w, z, f }: CellObject): Pick<Cell, 'text' | 'type'> {
  // A script's workbook has no values for its formulas, and a token such as =) is one to it.
  if (f && (t === 'z' || t === 'e')) return { text: `=${f}`, type: 'e' };
  // The General format would round a long number.
  const shown = t === 's' || (t === 'n' && z === 'General') ? v : (w ?? v);
  const isDate = t === 'n' && /[dmyhs]/i.test(String(z).replace(/General|\[.*?\]|".*?"/g, ''));
  return { text: String(shown ?? '').replace(/[\t\r\n]+/g, ' '), type: isDate ? 'd' : t };
}

/** The rows that are not blank, each with its filled cells. */
function rowsOf(book: WorkBook, name: string): Cell[][] {
  const rows: CellObject[][] = book.Sheets[name]?.['!data'] ?? [];
  return rows.flatMap((row, i) => {
    const cells = row.flatMap((cell, column) => ({ ...cellOf(cell), column, line: i + 1 }));
    const filled = cells.filter(({ text }) => text !== '');
    return filled.length > 0 ? [filled] : [];
  });
}

function holdsWords(rows: Cell[][]): boolean {
  const tagged = rows.filter((row) => row.slice(1).some(({ text }) => isTagShaped(text)));
  return rows.length >= COVER_ROWS || 2 * tagged.length > rows.length;
}

/** A column of numbers, such as heads, or of dates is meant to be one. */
function convertedCells(cells: Cell[]): Cell[] {
  const counts: Partial<Record<Cell['type'] | 'all', number>>[] = [];
  for (const { column, type } of cells)
    for (const key of [type, 'all'] as const) (counts[column] ??= {})[key] = (counts[column][key] ?? 0) + 1;
  return cells.filter(({ column, type }) => {
    const { all = 0, [type]: alike = 0 } = counts[column];
    return type === 'e' || (type !== 's' && 2 * alike < all);
  });
}

function tabSeparated(rows: Cell[][]): string {
  const first = rows.reduce((least, [{ column }]) => Math.min(least, column), Infinity);
  const last = rows.reduce((most, row) => Math.max(most, row[row.length - 1].column), 0);
  const lines: string[] = [];
  for (const row of rows) {
    const texts = Array<string>(Math.min(last - first + 1, PADDED_COLUMNS));
    for (const { column, text } of row) texts[column - first] = text;
    lines[row[0].line - 1] = texts.join('\t');
  }
  return `${lines.join('\n')}\n\n`;
}

function parsed(bytes: Uint8Array, log: ProblemLog): WorkBook {
  // The library checks neither sizes nor CRCs.
  let size = 0;
  for (const entry of zipEntries(bytes, log)) checkSizes({ file: (size += entry.read().length) }, log);
  try {
    return read(bytes, { type: 'array', dense: true, cellNF: true, cellHTML: false, sheetStubs: true });
  } catch {
    throw log.refusal(DAMAGED_ARCHIVE, 1);
  }
}

interface Table {
  name: string;
  /** Tab-separated text in which each row has the line of its number. */
  text: Uint8Array;
  others: string[];
  converted: Cell[];
}

/** The first sheet that holds words. */
function firstTable(bytes: Uint8Array, log: ProblemLog): Table {
  const book = parsed(bytes, log);
  // The library passes over a sheet that it cannot parse.
  if (book.SheetNames.some((name) => !book.Sheets[name])) throw log.refusal(DAMAGED_ARCHIVE, 1);
  const sheets = book.SheetNames.map((name, i) => ({
    name,
    rows: rowsOf(book, name),
    isHidden: book.Workbook?.Sheets?.[i]?.Hidden,
  })).filter(({ rows }) => rows.length > 0);
  const worded = sheets.filter(
    ({ rows, isHidden }) => !isHidden && rows.some((row) => row.some(({ type }) => type === 's')),
  );
  const sheet = worded.find(({ rows }) => holdsWords(rows)) ?? worded.at(0) ?? sheets.at(0);
  if (!sheet) return { name: '', text: new Uint8Array(), others: [], converted: [] };
  const { name, rows } = sheet;
  const others = sheets.filter((other) => other !== sheet).map((other) => other.name);
  return { name, text: encodeUtf8(tabSeparated(rows)), others, converted: convertedCells(rows.flat()) };
}

/** Detection opens a file many times. */
const tables = new WeakMap<Uint8Array, Table>();

workbooks.read = (bytes, log) => {
  const table = tables.get(bytes) ?? firstTable(bytes, log);
  tables.set(bytes, table);
  if (table.others.length > 0) log.add(otherSheets(table), 1);
  for (const { line, text } of table.converted) log.add(CONVERTED, line, text);
  return table.text;
};
