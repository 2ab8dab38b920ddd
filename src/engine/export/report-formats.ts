import { officialTable } from '../scoring/report/official-table.ts';
import { htmlReport } from './html-report.ts';
import type { ExportContent } from './subject.ts';
import { TABLE_FORMATS, type TableFormat } from './table-formats.ts';
import { oneLine, type ExportTable } from './table.ts';

export interface ExportFormat {
  name: string;
  extension: string;
  mediaType: string;
  /** What it holds, or null if that is the chosen table. */
  holds: string | null;
  /** Whether it shows intervals, which the reports do not hold. */
  needsDraws?: (subject: ExportContent) => boolean;
  write: (subject: ExportContent) => string;
}

function chosenTable({ table, resampled }: ExportContent): ExportTable {
  if ('build' in table) return table.build();
  if (!resampled) throw new Error(`“${table.name}” needs the systems to be resampled first.`);
  return table.fromDraws(resampled);
}

function ofTable({ write: serialize, ...format }: TableFormat): ExportFormat {
  return {
    ...format,
    holds: null,
    needsDraws: ({ table }) => 'fromDraws' in table,
    write: (subject) => {
      const built = chosenTable(subject);
      return serialize({ ...built, notes: [...built.notes, ...subject.provenance] });
    },
  };
}

function json({ systems, refused = [] }: ExportContent): string {
  const several = { schema: 1, systems: systems.map(({ name, report }) => ({ name, report })), refused };
  return `${JSON.stringify(systems.length + refused.length === 1 ? systems[0].report : several, null, 2)}\n`;
}

function officialText({ systems }: ExportContent): string {
  return systems
    .map(({ name, report }) => {
      const table = officialTable(report, { style: 'scores', enhanced: true });
      return `${table}System: ${oneLine(name)}\nSignature: ${report.signature}\n`;
    })
    .join('\n');
}

export const EXPORT_FORMATS = {
  csv: ofTable(TABLE_FORMATS.csv),
  markdown: ofTable(TABLE_FORMATS.markdown),
  latex: ofTable(TABLE_FORMATS.latex),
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
    needsDraws: ({ systems }) => systems.length > 1,
    write: htmlReport,
  },
} satisfies Record<string, ExportFormat>;

export type ExportFormatId = keyof typeof EXPORT_FORMATS;

/** Named after the system, with only characters that every file system allows. */
export function exportName({ systems, table, resampled }: ExportContent, format: ExportFormat): string {
  const system = systems.length === 1 ? systems[0].name.replace(/\.\w+(\.gz)?$/, '') : 'goldlens';
  const content = resampled ? `${resampled.metric}-${table.id}` : table.id;
  const stem = `${system}-${format.holds ? 'report' : content}`;
  return `${stem.replace(/[^\p{L}\p{M}\p{N}_.]+/gu, '-').replace(/^[-.]+/, '')}.${format.extension}`;
}
