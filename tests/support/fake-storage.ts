import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { afterAll, vi } from 'vitest';

/** As in a new profile. Whatever is imported from `src/storage` after this has no database open. */
export function emptyStorage() {
  vi.resetModules();
  globalThis.indexedDB = new IDBFactory();
}

/** Test files share a process, so each that stores something calls this. */
export const leaveNoStorage = () => afterAll(emptyStorage);
