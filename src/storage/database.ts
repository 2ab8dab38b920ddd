import { openDB, type IDBPTransaction, type StoreNames } from 'idb';
import { MIGRATIONS, type Database, type Schema } from './schema.ts';

const NAME = 'goldlens';
/** Opening waits without end behind a frozen tab of an older version. Scoring must not wait with it. */
const OPEN_TIMEOUT_MS = 4000;

export type WriteTransaction = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;

let opening: Promise<Database> | null = null;
let timedOut = false;

let channel: BroadcastChannel | undefined;

export function onWriteByOtherTab(listener: () => void): void {
  (channel ??= new BroadcastChannel(NAME)).addEventListener('message', listener);
}

async function open(): Promise<Database> {
  const forget = (): void => void (opening = null);
  const opened = await openDB<Schema>(NAME, MIGRATIONS.length, {
    async upgrade(upgrading, oldVersion, _, transaction) {
      try {
        for (const migrate of MIGRATIONS.slice(oldVersion)) await migrate(upgrading, transaction);
      } catch {
        // Opening then fails, and the database stays as it was.
        transaction.done.catch(() => {});
        transaction.abort();
      }
    },
    // A newer version in another tab cannot upgrade while this connection is open.
    blocking: () => {
      opened.close();
      forget();
    },
    terminated: forget,
  });
  timedOut = false;
  return opened;
}

function database(): Promise<Database> {
  const attempt = (opening ??= open());
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      timedOut = true;
      reject(new DOMException('The database did not open.', 'TimeoutError'));
    };
    const timer = setTimeout(giveUp, timedOut ? 0 : OPEN_TIMEOUT_MS);
    attempt
      .then(resolve, (error: unknown) => {
        opening = null;
        reject(error);
      })
      .finally(() => clearTimeout(timer));
  });
}

/** Safari closes the connection of a background tab without an event. Work that meets that is done again on a new one. */
export async function withDatabase<T>(work: (opened: Database) => Promise<T>): Promise<T> {
  const opened = await database();
  const used = opening;
  try {
    return await work(opened);
  } catch (error) {
    if (!['InvalidStateError', 'UnknownError'].includes((error as Error).name)) throw error;
    opened.close();
    if (opening === used) opening = null;
    return work(await database());
  }
}

/** Makes all of the changes or none. `change` may await only the transaction's own requests. */
export function write<T>(change: (transaction: WriteTransaction) => Promise<T>): Promise<T> {
  return withDatabase(async (opened) => {
    const transaction = opened.transaction([...opened.objectStoreNames], 'readwrite', {
      durability: 'strict',
    });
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
    if (done.status === 'rejected') throw transaction.error ?? done.reason;
    channel?.postMessage(null);
    return result.value;
  });
}

/** Why the browser's storage failed, and what to do about it. */
export function explainStorageFailure(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError')
    return 'The storage of this browser is full. Delete files in the library, or free disk space.';
  if (name === 'TimeoutError')
    return 'The stored data is held by another tab. Close your other Goldlens tabs, then try again.';
  if (name === 'VersionError')
    return 'A newer Goldlens has updated the stored data. Reload this page to use it.';
  return 'This browser does not let Goldlens store data. Allow site data for this address, or leave the private window.';
}
