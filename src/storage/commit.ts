import type { IDBPTransaction, StoreNames } from 'idb';
import type { Setup } from '../engine/experiment/setup.ts';
import type { LibraryEdit } from '../engine/library/edits.ts';
import { madeWhole, type WholeLibrary } from '../engine/library/integrity.ts';
import { RECORD_LISTS, type LibraryRecords } from '../engine/library/records.ts';
import type { Report } from '../engine/scoring/report/report.ts';
import { withDatabase, write } from './database.ts';
import type { Schema, StoredFile } from './schema.ts';
import { checkedKey } from './scratch.ts';

export interface LibraryChange {
  edit: LibraryEdit;
  /** The contents of the files and reports that the edit may add. */
  files?: readonly StoredFile[];
  reports?: readonly (readonly [key: string, report: Report])[];
  /** What to store in its place if storage is full. */
  fallback?: LibraryChange;
}

export function applyChanges(records: LibraryRecords, changes: readonly LibraryChange[]): WholeLibrary {
  return changes.reduce(({ records: before }, { edit }) => madeWhole(edit(before)), madeWhole(records));
}

async function recordsIn(
  transaction: IDBPTransaction<Schema, StoreNames<Schema>[], IDBTransactionMode>,
): Promise<LibraryRecords> {
  const [files, runs, benchmarks, submissions, workspace] = await Promise.all([
    transaction.objectStore('files').getAll(),
    transaction.objectStore('runs').getAll(),
    transaction.objectStore('benchmarks').getAll(),
    transaction.objectStore('submissions').getAll(),
    transaction.objectStore('settings').get('workspace') as Promise<Setup | undefined>,
  ]);
  return { files, runs, benchmarks, submissions, workspace };
}

export function loadRecords(): Promise<LibraryRecords> {
  return withDatabase((database) => recordsIn(database.transaction([...RECORD_LISTS, 'settings'])));
}

export function loadContent(id: string): Promise<Blob | undefined> {
  return withDatabase((database) => database.get('contents', id));
}

export function loadReport(key: string): Promise<Report | undefined> {
  return withDatabase((database) => database.get('reports', key));
}

/**
 * The only way that the library is written. It applies the changes to what is stored now, makes the result
 * whole, and writes the difference. Contents and reports last exactly as long as a record has them.
 */
export function commit(changes: readonly LibraryChange[]): Promise<WholeLibrary> {
  return write(async (transaction) => {
    const [before, reportKeys] = await Promise.all([
      recordsIn(transaction),
      transaction.objectStore('reports').getAllKeys(),
    ]);
    const whole = applyChanges(before, changes);
    const after = whole.records;
    // A request that fails aborts the transaction, which is how `write` hears of it.
    const send = (request: Promise<unknown>): void => void request.catch(() => {});
    const idsIn = (list: readonly { id: string }[]): Set<string> => new Set(list.map(({ id }) => id));

    const follow = (
      name: 'contents' | 'reports',
      old: Set<string>,
      now: Set<string>,
      values: Map<string, Blob | Report>,
    ): void => {
      const store = transaction.objectStore(name);
      for (const key of old) if (!now.has(key)) send(store.delete(key));
      for (const [key, value] of values) if (now.has(key) && !old.has(key)) send(store.put(value, key));
    };
    const blobs = changes.flatMap(({ files = [] }) =>
      files.filter(({ record }) => !record.isAbsent).map(({ record, blob }) => [record.id, blob] as const),
    );
    const withContent = ({ files }: LibraryRecords): Set<string> =>
      idsIn(files.filter(({ isAbsent }) => !isAbsent));
    follow('contents', withContent(before), withContent(after), new Map(blobs));
    const used = new Set(after.runs.flatMap(({ reports }) => reports.filter((key) => key !== null)));
    follow('reports', new Set(reportKeys), used, new Map(changes.flatMap(({ reports = [] }) => reports)));

    for (const list of RECORD_LISTS) {
      const store = transaction.objectStore(list);
      const [unchanged, ids] = [new Set<unknown>(before[list]), idsIn(after[list])];
      for (const record of after[list]) if (!unchanged.has(record)) send(store.put(record));
      for (const { id } of before[list].filter((record) => !ids.has(record.id))) {
        send(store.delete(id));
        if (list === 'benchmarks') send(transaction.objectStore('settings').delete(checkedKey(id)));
        // The resamples are only a cache, and this is when some of them lose their use.
        if (list === 'submissions') send(transaction.objectStore('draws').clear());
      }
    }
    if (after.workspace !== before.workspace)
      send(transaction.objectStore('settings').put(after.workspace, 'workspace'));

    return whole;
  });
}
