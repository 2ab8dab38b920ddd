import { cautionsOn } from '../experiment/score-table.ts';
import { officialTable } from '../scoring/report/official-table.ts';
import { htmlReport } from './html-report.ts';
import type { ExportContent, TableChoice } from './system-tables.ts';
import { TABLE_FORMATS, type TableFormatId, type TableFormat } from './table-formats.ts';
import { oneLine } from './table.ts';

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
      // The table itself says if it is unofficial.
      const lines = [
        `System: ${name}`,
        `Signature: ${report.signature}`,
        ...cautionsOn(name, { ...report, unofficial: undefined }),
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
