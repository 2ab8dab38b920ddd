import type { InferOutput } from 'valibot';
import type { Statistics } from '../analysis/statistics.ts';
import type { BenchmarkRecord, SubmissionRecord } from '../benchmark/model.ts';
import type { FileRef, Setup } from '../experiment/setup.ts';
import type { Report } from '../scoring/report/report.ts';
import type { FILE_RECORD, SAVED_EXPERIMENT, TABLE_CHOICES } from './manifests.ts';

/** What the library keeps, in IndexedDB and in backups alike. Fields may be added only as optional ones. */

export interface FileRecord extends InferOutput<typeof FILE_RECORD> {
  /** Absent until they are first shown; null for a file that cannot be read. */
  statistics?: Statistics | null;
}

export type Origin = NonNullable<FileRecord['origins']>[number];

export function fileRefOf({ id, name, extension, reading }: FileRecord): FileRef {
  return { file: id, name, ...(extension !== undefined && { extension }), ...reading };
}

export function absentMessage({ name }: { name: string }, isHiddenGold: boolean): string {
  return isHiddenGold
    ? `${name} is hidden gold, which is kept only while the page is open. Give it again on its benchmark’s Data tab.`
    : `Storage had no room for ${name}, so only its scores were kept. Give the file again on the first page.`;
}

export type TableChoices = InferOutput<typeof TABLE_CHOICES>;

export interface SavedExperiment extends Setup, Omit<InferOutput<typeof SAVED_EXPERIMENT>, keyof Setup> {
  gold: FileRef;
}

/** All of a library but the contents of its files and reports. Each list is oldest first. */
export interface LibraryRecords {
  files: FileRecord[];
  runs: SavedExperiment[];
  benchmarks: BenchmarkRecord[];
  submissions: SubmissionRecord[];
  /** What is on the first page. */
  workspace?: Setup;
}

export const RECORD_LISTS = ['files', 'runs', 'benchmarks', 'submissions'] as const;

export const NO_RECORDS: LibraryRecords = { files: [], runs: [], benchmarks: [], submissions: [] };

/** Some or all of a library. `Content` is whatever holds a file's bytes. */
export interface LibrarySnapshot<Content> extends Omit<LibraryRecords, 'files' | 'workspace'> {
  files: { record: FileRecord; blob: Content }[];
  reports: [key: string, report: Report][];
}
