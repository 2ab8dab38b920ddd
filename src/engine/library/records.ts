import type { BenchmarkRecord, SubmissionRecord } from '../benchmark/model.ts';
import type { Statistics } from '../corpus/statistics.ts';
import type { FileRef, Setup } from '../experiment/setup.ts';
import type { ReadOptions } from '../input/read.ts';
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
  size: number;
  /** The name of the detected format, if any. */
  format: string | null;
  /** The first letters of its text, by which a system's output finds its gold. */
  opening: string;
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

export function fileRefOf({ id, name, reading }: FileRecord): FileRef {
  return { file: id, name, ...reading };
}

export interface RunRecord extends Setup {
  id: string;
  gold: FileRef;
  /** Given by the user. */
  name?: string;
  createdAt: number;
  /** The key of each system's report, in the order of `systems`. Null for one that was refused. */
  reports: (string | null)[];
}

/** Some or all of a library. `Content` is whatever holds a file's bytes. */
export interface LibrarySnapshot<Content> {
  files: { record: FileRecord; blob: Content }[];
  runs: RunRecord[];
  reports: [key: string, report: Report][];
  benchmarks?: BenchmarkRecord[];
  submissions?: SubmissionRecord[];
}
