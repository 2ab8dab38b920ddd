import type { DBSchema, IDBPDatabase } from 'idb';
import type { Report } from '../engine/report/report.ts';
import type { Setup, Slot } from '../engine/setup.ts';

export interface FileRecord {
  /** The SHA-256 of the content. */
  id: string;
  name: string;
  size: number;
  /** The name of the detected format, if any. */
  format: string | null;
  /** Milliseconds since 1970. */
  addedAt: number;
}

export interface StoredFile {
  record: FileRecord;
  blob: Blob;
}

export interface RunRecord extends Setup {
  id: string;
  gold: Slot;
  createdAt: number;
  /** The key of each system's report, in the order of `systems`. Null for one that was refused. */
  reports: (string | null)[];
}

export interface Schema extends DBSchema {
  files: { key: string; value: FileRecord };
  contents: { key: string; value: Blob };
  runs: { key: string; value: RunRecord };
  reports: { key: string; value: Report };
  settings: { key: 'workspace'; value: Setup };
}

export type Database = IDBPDatabase<Schema>;

/** Entry n takes the database from version n to n + 1. A released entry is never edited. */
export const MIGRATIONS: ((database: Database) => void)[] = [
  (database) => {
    database.createObjectStore('files', { keyPath: 'id' });
    database.createObjectStore('contents');
    database.createObjectStore('runs', { keyPath: 'id' });
    database.createObjectStore('reports');
    database.createObjectStore('settings');
  },
];
