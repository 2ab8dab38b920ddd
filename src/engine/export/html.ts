import { PAPER, PAPER_FONT } from './picture.ts';
import { numberColumns, oneLine, spansOf, type ExportTable, type TableCell } from './table.ts';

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

function content(cell: TableCell): string {
  if (typeof cell === 'string') return textElement('bdi', cell);
  return cell.strong ? textElement('strong', cell.shown) : escapeHtml(cell.shown);
}

/** A fragment for `htmlPage`. */
export function toHtml(table: ExportTable): string {
  const classes = numberColumns(table).map((numbers) => (numbers ? ' class="number"' : ''));
  const head = table.header.map((text, i) => `<th scope="col"${classes[i]}>${escapeHtml(text)}</th>`);
  const over = spansOf(table).map(({ text, columns: { length } }) =>
    text ? `<th scope="colgroup" colspan="${length}">${escapeHtml(text)}</th>` : '<td></td>',
  );
  const cell = (each: TableCell, i: number): string =>
    i === 0 ? `<th scope="row"${classes[i]}>${content(each)}</th>` : `<td${classes[i]}>${content(each)}</td>`;
  const grid = [
    `<table${table.header.length > 10 ? ' class="wide"' : ''}>`,
    textElement('caption', table.title),
    `<thead>${table.groups ? `<tr>${over.join('')}</tr>` : ''}<tr>${head.join('')}</tr></thead>`,
    '<tbody>',
    ...table.rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`),
    '</tbody></table>',
  ];
  const notes = table.notes.map((note) => textElement('p', note, 'note'));
  // It scrolls sideways, by keyboard too.
  const box = `<div class="scroll" role="group" aria-label="${escapeHtml(table.title)}" tabindex="0">${grid.join('\n')}</div>`;
  return `<div class="block">${[box, ...notes].join('\n')}</div>`;
}

export const STYLE = `
html { color: ${PAPER.text}; background: ${PAPER.surface}; font: 15px/1.5 ${PAPER_FONT}; font-variant-numeric: tabular-nums; }
main { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
h1, h2, h3, p, li, caption { overflow-wrap: anywhere; }
h1, h2, h3, caption { break-after: avoid; }
h1 { font-size: 1.75rem; line-height: 1.2; }
h2 { margin-top: 2.5rem; border-bottom: 2px solid ${PAPER.heat}; }
h3, caption { font-size: 1.1rem; font-weight: 600; text-align: start; }
.block { margin: 1.75rem 0; }
.scroll { overflow-x: auto; }
table { width: 100%; margin-bottom: 0.4rem; border-collapse: collapse; }
th, td { padding: 0.2em 0.5em; border-bottom: 1px solid ${PAPER.line}; font-weight: 400; text-align: start; }
tr > :first-child { padding-inline-start: 0; }
thead th { border-color: ${PAPER.text}; font-size: 0.9em; font-weight: 600; vertical-align: bottom; }
tr, li, svg { break-inside: avoid; }
.number { text-align: end; }
th[colspan] { text-align: center; }
.wide { font-size: 0.8rem; }
.note { margin: 0.2rem 0; color: ${PAPER.muted}; font-size: 0.85rem; }
.flag { padding: 0.5rem 0.75rem; border: 1px solid; background: ${PAPER.cautionSoft}; color: ${PAPER.caution}; font-weight: 600; }
svg { max-width: 100%; height: auto; }
@page { margin: 16mm; }
@media print {
  html { font-size: 9.5pt; }
  main { max-width: none; margin: 0; padding: 0; }
  .scroll { overflow: visible; }
  .block:not(:has(tr:nth-child(25))) { break-inside: avoid; }
  tbody tr:nth-child(-n + 4) { break-after: avoid; }
  h2 ~ h2 { break-before: page; }
  .wide :is(th, td) { padding-inline: 0.25em; }
  tbody th { min-width: 5em; overflow-wrap: anywhere; }
}`;

/** A page that needs no other file. `blocks` are markup; the policy forbids scripts and requests even so. */
export function htmlPage(title: string, blocks: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
${textElement('title', title)}
<style>${STYLE}</style>
</head>
<body><main>
${[textElement('h1', title), ...blocks].join('\n')}
</main></body>
</html>
`;
}
