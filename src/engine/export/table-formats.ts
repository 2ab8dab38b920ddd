import { htmlPage, toHtml } from './html.ts';
import { toLatex } from './latex.ts';
import {
  type ExportTable,
  fullHeader,
  numberColumns,
  oneLine,
  shownText,
  spansOf,
  type TableCell,
} from './table.ts';

/** What a spreadsheet would run as a formula. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@])/;

function field(cell: TableCell): string {
  if (typeof cell !== 'string') return cell.plain;
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  // Some spreadsheets split at semicolons and tabs too.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLines(rows: readonly TableCell[][]): string {
  return rows.map((row) => `${row.map(field).join(',')}\r\n`).join('');
}

/** RFC 4180. The header is the first line; the title and notes are last, in rows that begin with `# `. */
export function toCsv(table: ExportTable): string {
  const { title, header, rows, notes } = table;
  const padding = header.slice(1).map(() => '');
  const footer = [title, ...notes].map((note) => [`# ${note}`, ...padding]);
  return csvFile([fullHeader(table), ...rows, ...footer]);
}

/** A list that must have a row for each item and no other gets its `signature` as a last column. */
export function csvFile(rows: readonly TableCell[][], signature?: string): string {
  const text = csvLines(signature ? rows.map((row, i) => [...row, i === 0 ? 'signature' : signature]) : rows);
  // Without a byte order mark, Excel reads UTF-8 in a legacy encoding.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

/** Not every dialect honours a backslash before these. */
const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

function escapeMarkdown(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]|~$#<>&]/g, (mark) => ENTITIES[mark] ?? `\\${mark}`);
}

function cellText(cell: TableCell): string {
  if (typeof cell === 'string') return escapeMarkdown(cell);
  const number = escapeMarkdown(cell.shown);
  return cell.strong ? `**${number}**` : number;
}

/** At the start of a line, a dash, a plus, a number or an indent would also open a block. */
function paragraph(text: string): string {
  return escapeMarkdown(text)
    .trim()
    .replace(/^[-+]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** A GitHub-style table. */
export function toMarkdown(table: ExportTable): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const grid = [
    line(fullHeader(table).map(cellText)),
    line(numberColumns(table).map((numbers) => (numbers ? '---:' : ':---'))),
    ...table.rows.map((row) => line(row.map(cellText))),
  ];
  return `${[`### ${escapeMarkdown(table.title)}`, grid.join('\n'), ...table.notes.map(paragraph)].join('\n\n')}\n`;
}

/** Columns lined up, for a terminal. */
export function toPlainText(table: ExportTable): string {
  const grid = [table.header, ...table.rows].map((row) => row.map((cell) => oneLine(shownText(cell))));
  const widths = table.header.map((_, column) => Math.max(...grid.map((row) => row[column].length)));
  const over = spansOf(table).map(({ text, columns }) => {
    const width = columns.reduce((total, i) => total + widths[i] + 2, -2);
    widths[columns[0]] += Math.max(0, text.length - width);
    return oneLine(text).padStart(width);
  });
  const isNumber = numberColumns(table);
  const lines = grid.map((row) =>
    row
      .map((text, i) => (isNumber[i] ? text.padStart(widths[i]) : text.padEnd(widths[i])))
      .join('  ')
      .trimEnd(),
  );
  return `${[oneLine(table.title), ...(table.groups ? [over.join('  ').trimEnd()] : []), ...lines, '', ...table.notes.map(oneLine)].join('\n')}\n`;
}

export interface TableFormat {
  name: string;
  extension: string;
  mediaType: string;
  write(...tables: ExportTable[]): string;
}

const eachAs =
  (write: (table: ExportTable) => string): TableFormat['write'] =>
  (...tables) =>
    tables.map(write).join('\n');

export const TABLE_FORMATS = {
  latex: { name: 'LaTeX', extension: 'tex', mediaType: 'application/x-tex', write: eachAs(toLatex) },
  csv: { name: 'CSV', extension: 'csv', mediaType: 'text/csv', write: eachAs(toCsv) },
  markdown: { name: 'Markdown', extension: 'md', mediaType: 'text/markdown', write: eachAs(toMarkdown) },
  html: {
    name: 'HTML',
    extension: 'html',
    mediaType: 'text/html',
    write: (...tables) => htmlPage(tables[0].title, tables.map(toHtml)),
  },
} satisfies Record<string, TableFormat>;

export type TableFormatId = keyof typeof TABLE_FORMATS;
