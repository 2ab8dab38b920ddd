import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';

export const RELEASES = ['0.1.0', '0.2.0'];

/** What a release left in a browser. docs/storage.md describes the fixture. */
export function releasedLibrary(release: string) {
  const entries = unzipSync(readFileSync(`tests/fixtures/database-${release}.zip`));
  const json = (name: string) => JSON.parse(Buffer.from(entries[name]).toString());
  const database = json('database.json');
  const base64 = Object.fromEntries(
    Object.entries(entries).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
  );
  const shown = json('shown.json');
  return {
    dump: { ...database, base64 },
    shown,
    leaderboard: json('leaderboard.json'),
    stored: (store: string) => Object.fromEntries(database.stores[store].entries),
    bytesOf: (id: string) => entries[`bytes/${id}`],
    /** A table as the release showed it, as rows of cells. */
    table: (view: string, name: string): string[][] =>
      shown[view].tables[name].map((row: string) => row.split(' | ')),
  };
}

/** Puts a dump in the place of the database, without any of today's code. It needs no scope, so a page can run it. */
export async function writeDatabase({ version, stores, base64 }) {
  const revived = (_: string, value) => {
    if (!value?.$type) return value;
    const bytes = Uint8Array.from(atob(base64[`bytes/${value.$bytes}`]), (each) => each.charCodeAt(0));
    return value.$type === 'Blob' ? new Blob([bytes]) : new globalThis[value.$type](bytes.buffer);
  };
  indexedDB.deleteDatabase('goldlens');
  const request = indexedDB.open('goldlens', version);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, entries }] of Object.entries(JSON.parse(JSON.stringify(stores), revived))) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
    }
  };
  await new Promise((resolve, reject) => {
    request.onsuccess = resolve;
    request.onerror = () => reject(request.error);
  });
  request.result.close();
}
