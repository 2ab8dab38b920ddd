import type { ExportTable, TableCell } from './table.ts';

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
export function toCsv({ title, header, rows, notes }: ExportTable): string {
  const padding = header.slice(1).map(() => '');
  const footer = [title, ...notes].map((note) => [`# ${note}`, ...padding]);
  return csvFile([header, ...rows, ...footer]);
}

export function csvFile(rows: readonly TableCell[][]): string {
  const text = csvLines(rows);
  // Without a byte order mark, Excel reads UTF-8 in a legacy encoding.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}
