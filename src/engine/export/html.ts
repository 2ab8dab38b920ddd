import { numberColumns, oneLine, type ExportTable, type TableCell } from './table.ts';

/** Safe as content and in a quoted attribute, in HTML and in XML, which forbids some characters outright. */
export function escapeHtml(text: string): string {
  return oneLine(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** An element whose content is this text. */
export function textElement(tag: string, text: string, className?: string): string {
  return `<${tag}${className ? ` class="${className}"` : ''}>${escapeHtml(text)}</${tag}>`;
}

/** Wraps markup in a box that scrolls sideways, by keyboard too. */
export function scrollBox(label: string, markup: string): string {
  return `<div class="scroll" role="group" aria-label="${escapeHtml(label)}" tabindex="0">${markup}</div>`;
}

function content(cell: TableCell): string {
  if (typeof cell === 'string') return textElement('bdi', cell);
  return cell.strong ? textElement('strong', cell.shown) : escapeHtml(cell.shown);
}

/** A fragment for `htmlPage`. */
export function toHtml(table: ExportTable): string {
  const classes = numberColumns(table).map((numbers) => (numbers ? ' class="number"' : ''));
  const head = table.header.map((text, i) => `<th scope="col"${classes[i]}>${escapeHtml(text)}</th>`);
  const cell = (each: TableCell, i: number): string =>
    i === 0 ? `<th scope="row"${classes[i]}>${content(each)}</th>` : `<td${classes[i]}>${content(each)}</td>`;
  const grid = [
    `<table${table.header.length > 10 ? ' class="wide"' : ''}>`,
    textElement('caption', table.title),
    `<thead><tr>${head.join('')}</tr></thead>`,
    '<tbody>',
    ...table.rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`),
    '</tbody></table>',
  ];
  const notes = table.notes.map((note) => textElement('p', note, 'note'));
  return `<div class="block">${[scrollBox(table.title, grid.join('\n')), ...notes].join('\n')}</div>`;
}
