import { toCsv } from './csv.ts';
import { htmlPage } from './html-page.ts';
import { toHtml } from './html.ts';
import { toLatex } from './latex.ts';
import { toMarkdown } from './markdown.ts';
import { type ExportTable, numberColumns, oneLine } from './table.ts';

/** Columns lined up, for a terminal. */
export function toPlainText(table: ExportTable): string {
  const grid = [table.header, ...table.rows].map((row) =>
    row.map((cell) => oneLine(typeof cell === 'string' ? cell : cell.shown)),
  );
  const widths = table.header.map((_, column) => Math.max(...grid.map((row) => row[column].length)));
  const isNumber = numberColumns(table);
  const lines = grid.map((row) =>
    row
      .map((text, i) => (isNumber[i] ? text.padStart(widths[i]) : text.padEnd(widths[i])))
      .join('  ')
      .trimEnd(),
  );
  return `${[oneLine(table.title), ...lines, '', ...table.notes.map(oneLine)].join('\n')}\n`;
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
