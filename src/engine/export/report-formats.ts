import { findingsOf } from '../analysis/findings.ts';
import { cautionsOn } from '../experiment/score-table.ts';
import { counted, integer } from '../primitives/numbers.ts';
import type { Notice } from '../problems/notice.ts';
import { type TagLayer } from '../scoring/metrics/tag-rows.ts';
import { coveredCells, scoreTags, type Coverage } from '../scoring/metrics/tag-scores.ts';
import { LAYER_NAMES, SEVERITY_NAMES } from '../scoring/report/labels.ts';
import { officialTable } from '../scoring/report/official-table.ts';
import type { Report } from '../scoring/report/report.ts';
import { UNOFFICIAL_ADVICE } from '../scoring/report/unofficial.ts';
import { htmlPage, textElement, toHtml } from './html.ts';
import { matrixSvg } from './matrix-picture.ts';
import {
  confusionsTable,
  type ExportContent,
  perTagTable,
  scoredLayers,
  sideBySideTable,
  summaryTables,
  type TableChoice,
  wordsCovered,
} from './report-tables.ts';
import { intervalsTable, pairedTestsTable } from './score-formats.ts';
import { TABLE_FORMATS, type TableFormatId, type TableFormat } from './table-formats.ts';
import { oneLine } from './table.ts';

/** A large tag set has thousands, which nobody would print. */
const MAX_CONFUSIONS = 15;

function listOf(heading: string, items: string[]): string[] {
  if (items.length === 0) return [];
  return [textElement('h3', heading), `<ul>${items.map((item) => `<li>${item}</li>`).join('\n')}</ul>`];
}

function noticeItem({ severity, file, part, line, count, message, remedy, excerpt }: Notice): string {
  const place = `${file} file${part ? `, ${part}` : ''}, line ${line}${count > 1 ? ` (${counted(count, 'time')})` : ''}`;
  return [
    textElement('strong', `${SEVERITY_NAMES[severity]}: ${place}.`),
    textElement('span', `${message} ${remedy}`),
    excerpt.trim() && `<p class="note">${textElement('code', excerpt)}</p>`,
  ].join(' ');
}

function layerBlocks(report: Report, layer: TagLayer, coverage: Coverage): string[] {
  const title = `${LAYER_NAMES[layer]} confusion matrix`;
  const all = confusionsTable(report, layer, coverage);
  const rows = all.rows.slice(0, MAX_CONFUSIONS);
  const notes =
    rows.length < all.rows.length ? [`The ${rows.length} commonest of ${integer(all.rows.length)}.`] : [];
  const cells = coveredCells(report.tags[layer].confusion, coverage);
  const { perTag } = scoreTags(cells);
  return [
    matrixSvg({ title, cells, mode: 'counts', perTag, notes: [`Over ${wordsCovered(coverage)}.`] }),
    ...(rows.length > 0 ? [toHtml({ ...all, rows, notes: [...notes, ...all.notes] })] : []),
    toHtml(perTagTable(report, layer, coverage)),
  ];
}

function systemBlocks({ name, report }: ExportContent['outputs'][number], coverage: Coverage): string[] {
  const reason = report.unofficial;
  const flag = `Unofficial: ${reason}. ${UNOFFICIAL_ADVICE}`;
  return [
    textElement('h2', name),
    ...(reason ? [textElement('p', flag, 'flag')] : []),
    ...listOf(
      'Findings',
      findingsOf(report).map(({ text }) => textElement('span', text)),
    ),
    ...Object.values(summaryTables([report], coverage)).map((tableOf) => toHtml(tableOf(report))),
    ...scoredLayers([report]).flatMap((layer) => layerBlocks(report, layer, coverage)),
    ...listOf('Notices', report.notices.map(noticeItem)),
  ];
}

function htmlReport({ outputs, ranking, tests, provenance, coverage }: ExportContent): string {
  return htmlPage('Goldlens report', [
    ...provenance.map((line) => textElement('p', line, 'note')),
    ...(ranking ? [toHtml(sideBySideTable(ranking, 'html'))] : []),
    ...(tests ? [intervalsTable(tests), pairedTestsTable(tests)].map(toHtml) : []),
    ...outputs.flatMap((output) => systemBlocks(output, coverage)),
  ]);
}

export interface ExportFormat extends Omit<TableFormat, 'write'> {
  /** What it holds, or null if that is the chosen table. */
  holds: string | null;
  write: (content: ExportContent, table: TableChoice) => string;
}

function ofTable(id: TableFormatId): ExportFormat {
  const { write, ...format } = TABLE_FORMATS[id];
  return {
    ...format,
    holds: null,
    write({ tests, provenance }, table) {
      const built = table.build(id, tests);
      return write({ ...built, notes: [...built.notes, ...provenance] });
    },
  };
}

function json({ outputs, refused }: ExportContent): string {
  const several = { schema: 1, systems: outputs, refused };
  return `${JSON.stringify(outputs.length + refused.length === 1 ? outputs[0].report : several, null, 2)}\n`;
}

function officialText({ outputs }: ExportContent): string {
  return outputs
    .map(({ name, report }) => {
      // The table itself says if it is unofficial, or on part of gold.
      const lines = [
        `System: ${name}`,
        `Signature: ${report.signature}`,
        ...cautionsOn(name, { ...report, unofficial: undefined, coverage: undefined }),
      ];
      return `${officialTable(report, { style: 'scores', enhanced: true })}${lines.map(oneLine).join('\n')}\n`;
    })
    .join('\n');
}

export const EXPORT_FORMATS = {
  csv: ofTable('csv'),
  markdown: ofTable('markdown'),
  latex: ofTable('latex'),
  text: {
    name: 'Official text',
    extension: 'txt',
    mediaType: 'text/plain',
    holds: 'The table that the official scorer prints.',
    write: officialText,
  },
  json: {
    name: 'JSON',
    extension: 'json',
    mediaType: 'application/json',
    holds:
      'The whole report, unrounded, as the command gives it. Its averages always cover all words and the tags of either file.',
    write: json,
  },
  html: {
    name: 'HTML report',
    extension: 'html',
    mediaType: 'text/html',
    holds: 'Findings, tables, matrices and notices, in one file to share or print.',
    write: htmlReport,
  },
} satisfies Record<string, ExportFormat>;

export type ExportFormatId = keyof typeof EXPORT_FORMATS;

/** Named after the system, with only characters that every file system allows. */
export function exportName(
  { outputs, tests }: ExportContent,
  table: TableChoice,
  format: ExportFormat,
): string {
  const system = outputs.length === 1 ? outputs[0].name : 'goldlens';
  const content = tests ? `${tests.metric.name}-${table.id}` : table.id;
  const stem = `${system}-${format.holds ? 'report' : content}`;
  return `${stem.replace(/[^\p{L}\p{M}\p{N}_.]+/gu, '-').replace(/^[-.]+/, '')}.${format.extension}`;
}
