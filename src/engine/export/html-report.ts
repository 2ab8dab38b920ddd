import { findingsOf } from '../analysis/findings.ts';
import { counted, integer } from '../primitives/numbers.ts';
import type { Notice } from '../problems/notice.ts';
import { TAG_LAYERS, type TagLayer } from '../scoring/metrics/tag-rows.ts';
import { coveredCells, scoreTags, type Coverage } from '../scoring/metrics/tag-scores.ts';
import { LAYER_NAMES } from '../scoring/report/labels.ts';
import type { Report } from '../scoring/report/report.ts';
import { htmlPage, textElement, toHtml } from './html.ts';
import { matrixSvg } from './matrix-picture.ts';
import {
  averagesTable,
  confusionsTable,
  countsTable,
  perTagTable,
  scoresTable,
  tokenizationTable,
  wordsCovered,
} from './report-tables.ts';
import { intervalsTable, pairedTestsTable } from './score-formats.ts';
import { type ExportContent, sideBySideTable } from './system-tables.ts';

/** A large tag set has thousands, which nobody would print. */
const MAX_CONFUSIONS = 15;

function listOf(heading: string, items: string[]): string[] {
  if (items.length === 0) return [];
  return [textElement('h3', heading), `<ul>${items.map((item) => `<li>${item}</li>`).join('\n')}</ul>`];
}

function noticeItem({ severity, file, part, line, count, message, remedy, excerpt }: Notice): string {
  const label = { info: 'Note', warning: 'Warning', error: 'Error' }[severity];
  const place = `${file} file${part ? `, ${part}` : ''}, line ${line}${count > 1 ? ` (${counted(count, 'time')})` : ''}`;
  return [
    textElement('strong', `${label}: ${place}.`),
    textElement('span', `${message} ${remedy}`),
    excerpt.trim() && `<p class="note">${textElement('code', excerpt)}</p>`,
  ].join(' ');
}

function layerBlocks(report: Report, layer: TagLayer, coverage: Coverage): string[] {
  const { status, confusion } = report.tags[layer];
  if (status !== 'scored') return [];
  const title = `${LAYER_NAMES[layer]} confusion matrix`;
  const all = confusionsTable(report, layer, coverage);
  const rows = all.rows.slice(0, MAX_CONFUSIONS);
  const notes =
    rows.length < all.rows.length ? [`The ${rows.length} commonest of ${integer(all.rows.length)}.`] : [];
  const cells = coveredCells(confusion, coverage);
  const { perTag } = scoreTags(cells);
  return [
    matrixSvg({ title, cells, mode: 'counts', perTag, notes: [`Over ${wordsCovered(coverage)}.`] }),
    ...(rows.length > 0 ? [toHtml({ ...all, rows, notes: [...notes, ...all.notes] })] : []),
    toHtml(perTagTable(report, layer, coverage)),
  ];
}

function systemBlocks({ name, report }: ExportContent['outputs'][number], coverage: Coverage): string[] {
  const reason = report.unofficial;
  const flag = `Unofficial: ${reason}. Do not set these scores beside published CoNLL 2018 scores.`;
  return [
    textElement('h2', name),
    ...(reason ? [textElement('p', flag, 'flag')] : []),
    ...listOf(
      'Findings',
      findingsOf(report).map(({ text }) => textElement('span', text)),
    ),
    ...[scoresTable, countsTable, tokenizationTable].map((tableOf) => toHtml(tableOf(report))),
    toHtml(averagesTable(report, coverage)),
    ...TAG_LAYERS.flatMap((layer) => layerBlocks(report, layer, coverage)),
    ...listOf('Notices', report.notices.map(noticeItem)),
  ];
}

export function htmlReport({ outputs, ranking, tests, provenance, coverage }: ExportContent): string {
  return htmlPage('Goldlens report', [
    ...provenance.map((line) => textElement('p', line, 'note')),
    ...(ranking ? [toHtml(sideBySideTable(ranking, 'html'))] : []),
    ...(tests ? [intervalsTable(tests), pairedTestsTable(tests)].map(toHtml) : []),
    ...outputs.flatMap((output) => systemBlocks(output, coverage)),
  ]);
}
