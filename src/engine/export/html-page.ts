import { textElement } from './html.ts';
import { PAPER, PAPER_FONT } from './paper.ts';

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
