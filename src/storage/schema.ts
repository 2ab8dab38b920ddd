import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { BenchmarkRecord, SubmissionRecord } from '../engine/benchmark/model.ts';
import { upgradedResult } from '../engine/library/migrations.ts';
import type { FileRecord, SavedExperiment } from '../engine/library/records.ts';
import type { Report } from '../engine/scoring/report/report.ts';

export interface StoredFile {
  record: FileRecord;
  blob: Blob;
}

export interface Schema extends DBSchema {
  files: { key: string; value: FileRecord };
  contents: { key: string; value: Blob };
  runs: { key: string; value: SavedExperiment };
  reports: { key: string; value: Report };
  benchmarks: { key: string; value: BenchmarkRecord };
  submissions: { key: string; value: SubmissionRecord };
  /** Under `workspace`, a `Setup`. Under any other key, what `scratch.ts` keeps. */
  settings: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

type Upgrade = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>;

/**
 * Entry n takes the database from version n to n + 1. It may await only the transaction's own requests.
 * A released entry is never edited.
 */
export const MIGRATIONS: ((database: Database, transaction: Upgrade) => void | Promise<void>)[] = [
  (database) => {
    database.createObjectStore('files', { keyPath: 'id' });
    database.createObjectStore('contents');
    database.createObjectStore('runs', { keyPath: 'id' });
    database.createObjectStore('reports');
    database.createObjectStore('settings');
  },
  (database) => {
    database.createObjectStore('benchmarks', { keyPath: 'id' });
    database.createObjectStore('submissions', { keyPath: 'id' });
    (database as IDBPDatabase).createObjectStore('draws');
  },
  async (database, transaction) => {
    (database as IDBPDatabase).deleteObjectStore('draws');
    const store = transaction.objectStore('submissions');
    for (const submission of await store.getAll()) {
      const results = Object.entries(submission.results).map(([id, result]) => [id, upgradedResult(result)]);
      await store.put({ ...submission, results: Object.fromEntries(results) });
    }
  },
];
