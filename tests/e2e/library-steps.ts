import type { Page } from '@playwright/test';
import { expect } from './app.ts';

export async function openLibrary(page: Page) {
  await page.getByRole('navigation').getByRole('link', { name: 'Library' }).click();
  await expect(page.getByRole('heading', { name: 'Storage' })).toBeVisible();
}

export const listed = (page: Page, list: 'Experiments' | 'Files') =>
  page.getByRole('list', { name: list }).getByRole('link');

/**
 * What IndexedDB holds, read without the app. Each file's content is given by its SHA-256. The Blobs that
 * this reads keep their space until they are collected, as the app's own do.
 */
export function storedData(page: Page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise<never>((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database: IDBDatabase = await done(indexedDB.open('goldlens'));
    const names = ['files', 'contents', 'runs', 'reports', 'benchmarks', 'submissions'];
    const transaction = database.transaction(names);
    const [files, blobs, runs, reports, benchmarks, submissions] = await Promise.all(
      names.map((name) => done(transaction.objectStore(name).getAll())),
    );
    database.close();
    const hex = (hash: ArrayBuffer) =>
      Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join('');
    const contents = await Promise.all(
      blobs.map(async (blob) => hex(await crypto.subtle.digest('SHA-256', await blob.arrayBuffer()))),
    );
    return JSON.parse(
      JSON.stringify({
        files: files.map(({ statistics, ...record }) => record),
        contents,
        runs,
        reports,
        benchmarks,
        submissions,
      }),
    );
  });
}

/** Every file has its content, and every run its files. */
export async function expectWhole(page: Page) {
  const data = await storedData(page);
  expect(data.contents).toEqual(data.files.map((file) => file.id));
  for (const run of data.runs)
    for (const slot of [run.gold, ...run.systems]) expect(data.contents).toContain(slot.file);
  return data;
}

export const runIsStored = (page: Page, count = 1) =>
  expect
    .poll(() =>
      page.evaluate(async () => {
        const done = (request: IDBRequest) =>
          new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await done(indexedDB.open('goldlens'));
        return done(database.transaction('runs').objectStore('runs').count()).finally(() => database.close());
      }),
    )
    .toBe(count);

/** Opens the app in a profile of the test's own, which has this much room. Gives the session that set it. */
export async function openWithQuota(page: Page, url: string, quotaSize: number) {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(url).origin, quotaSize });
  await page.goto(url);
  return session;
}
