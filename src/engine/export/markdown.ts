import { numberColumns, oneLine, type ExportTable, type TableCell } from './table.ts';

/** Not every dialect honours a backslash before these. */
const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

export function escapeMarkdown(text: string): string {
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
    line(table.header.map(cellText)),
    line(numberColumns(table).map((numbers) => (numbers ? '---:' : ':---'))),
    ...table.rows.map((row) => line(row.map(cellText))),
  ];
  return `${[`### ${escapeMarkdown(table.title)}`, grid.join('\n'), ...table.notes.map(paragraph)].join('\n\n')}\n`;
}
