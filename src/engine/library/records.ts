import type { Statistics } from '../analysis/statistics.ts';
import type { BenchmarkRecord, SubmissionRecord } from '../benchmark/model.ts';
import type { FileRef, Setup } from '../experiment/setup.ts';
import type { ReadOptions } from '../input/read-options.ts';
import type { Role } from '../problems/notice.ts';
import type { Report } from '../scoring/report/report.ts';

/** What the library keeps, in IndexedDB and in backups alike. Fields may be added only as optional ones. */

/** Where a downloaded file came from. */
export interface Origin {
  /** Its public address, even if it was fetched from a mirror. */
  url: string;
  licence?: string;
  /** The checksum that the download was verified against. For an archive it need not be the file's id. */
  sha256?: string;
}

export interface FileRecord {
  /** The SHA-256 of the content. */
  id: string;
  name: string;
  /** As in `FileRef`. */
  extension?: string;
  size: number;
  /** The name of the detected format, if any. */
  format: string | null;
  /** The first letters of its text, by which a system's output finds its gold. */
  opening: string;
  /** As in `FileText`. */
  spacing?: string;
  /** Storage had no room for its content. The reports on it are kept. */
  isAbsent?: boolean;
  /** What it was last used as. */
  role: Role;
  /** The format or encoding that the user chose for it. */
  reading?: ReadOptions;
  /** Milliseconds since 1970. */
  addedAt: number;
  /** Each address that it was downloaded from: a file that did not change has one for each release. */
  origins?: Origin[];
  /** Absent until they are first shown; null for a file that cannot be read. */
  statistics?: Statistics | null;
}

export function fileRefOf({ id, name, extension, reading }: FileRecord): FileRef {
  return { file: id, name, ...(extension !== undefined && { extension }), ...reading };
}

export function absentMessage({ name }: { name: string }): string {
  return `Storage had no room for ${name}, so only its scores were kept. Give the file again on the first page.`;
}

export interface SavedExperiment extends Setup {
  id: string;
  gold: FileRef;
  /** Given by the user. */
  name?: string;
  createdAt: number;
  /** The key of each system's report, in the order of `systems`. Null for one that is refused, left out or not scored. */
  reports: (string | null)[];
  /** The ids that it had before it grew, so that their links lead here. */
  formerIds?: string[];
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
