import { openDB, type IDBPTransaction, type StoreNames } from 'idb';
import { MIGRATIONS, type Database, type Schema } from './schema.ts';

const NAME = 'goldlens';
const STORES: StoreNames<Schema>[] = ['files', 'contents', 'runs', 'reports', 'settings'];

export type Writer = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;

let opening: Promise<Database> | null = null;

export function database(): Promise<Database> {
  opening ??= (async () =>
    openDB<Schema>(NAME, MIGRATIONS.length, {
      upgrade: (upgrading, oldVersion) =>
        MIGRATIONS.slice(oldVersion).forEach((migrate) => migrate(upgrading)),
    }))();
  return opening;
}

/** Makes all of the changes or none. `change` may await only the transaction's own requests. */
export async function write<T>(change: (transaction: Writer) => Promise<T>): Promise<T> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  // An exception alone does not roll back, and a full disk shows only when the transaction ends.
  const changed = change(transaction).catch((error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // It has already ended.
    }
    throw transaction.error ?? error;
  });
  const [result, done] = await Promise.allSettled([changed, transaction.done]);
  if (result.status === 'rejected') throw result.reason;
  if (done.status === 'rejected') throw done.reason;
  return result.value;
}
