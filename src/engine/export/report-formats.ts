import { officialTable } from '../report/official-table.ts';
import { toCsv } from './csv.ts';
import { htmlReport } from './html-report.ts';
import { toLatex } from './latex.ts';
import { toMarkdown } from './markdown.ts';
import type { NamedReport, TableChoice } from './system-tables.ts';
import { oneLine, type Table } from './table.ts';

export interface Subject {
  /** At least one. */
  systems: readonly NamedReport[];
  /** What was scored, the signature, and any unofficial flag. */
  provenance: readonly string[];
  table: TableChoice;
}

export interface ExportFormat {
  name: string;
  extension: string;
  mediaType: string;
  /** What it holds, or null if that is the chosen table. */
  holds: string | null;
  write: (subject: Subject) => string;
}

function ofTable(serialize: (table: Table) => string): Pick<ExportFormat, 'holds' | 'write'> {
  return {
    holds: null,
    write: ({ table, provenance }) => {
      const built = table.build();
      return serialize({ ...built, notes: [...built.notes, ...provenance] });
    },
  };
}

function json({ systems }: Subject): string {
  return `${JSON.stringify(systems.length === 1 ? systems[0].report : systems, null, 2)}\n`;
}

function officialText({ systems }: Subject): string {
  return systems
    .map(({ name, report }) => {
      const table = officialTable(report, { style: 'scores', enhanced: true });
      return `${table}System: ${oneLine(name)}\nSignature: ${report.signature}\n`;
    })
    .join('\n');
}

export const EXPORT_FORMATS = {
  csv: { name: 'CSV', extension: 'csv', mediaType: 'text/csv', ...ofTable(toCsv) },
  markdown: { name: 'Markdown', extension: 'md', mediaType: 'text/markdown', ...ofTable(toMarkdown) },
  latex: { name: 'LaTeX', extension: 'tex', mediaType: 'application/x-tex', ...ofTable(toLatex) },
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
    holds: 'The whole report, unrounded, as the command and the library give it.',
    write: json,
  },
  html: {
    name: 'HTML report',
    extension: 'html',
    mediaType: 'text/html',
    holds: 'Findings, tables, matrices and notices, in one file to share or print.',
    write: ({ systems, provenance }) => htmlReport(systems, provenance),
  },
} satisfies Record<string, ExportFormat>;

export type ExportFormatId = keyof typeof EXPORT_FORMATS;

/** Named after the system, with only characters that every file system allows. */
export function exportName({ systems, table }: Subject, format: ExportFormat): string {
  const system = systems.length === 1 ? systems[0].name.replace(/\.\w+(\.gz)?$/, '') : 'goldlens';
  const stem = `${system}-${format.holds ? 'report' : table.id}`;
  return `${stem.replace(/[^\p{L}\p{M}\p{N}_.]+/gu, '-').replace(/^[-.]+/, '')}.${format.extension}`;
}
