import type { Page } from '@playwright/test';
import { sharedPath } from '../support/shared.ts';
import { act, expect, test as base } from './app.ts';
import { startHost, type Host } from './static-host.ts';

export function setMirror(host: Host, settings: string) {
  host.overrides.set('mirror.json', (_, response) =>
    response.writeHead(200, { 'Content-Type': 'application/json' }).end(settings),
  );
}

/**
 * Adds `ud`, a local stand-in for the public host, which the app's mirror.json names.
 * A request for anything but loopback is stopped in the browser, and fails the test.
 */
export const test = base.extend<{ ud: Host }>({
  ud: [
    async ({ host, context }, use) => {
      const ud = await startHost(sharedPath('data/ud'), '/ud/');
      setMirror(host, JSON.stringify({ treebanks: ud.url }));
      const outside: string[] = [];
      const guard = await context.route(
        ({ protocol, hostname }) => protocol.startsWith('http') && hostname !== '127.0.0.1',
        (route) => {
          outside.push(route.request().url());
          return route.abort();
        },
      );
      await use(ud);
      await guard.dispose();
      await ud.stop();
      expect(outside).toEqual([]);
    },
    { auto: true },
  ],
});

export const catalog = (page: Page) => page.getByRole('dialog', { name: 'Public treebanks' });

export async function openCatalog(page: Page) {
  await act(page, 'Public treebank');
  await expect(catalog(page).getByRole('searchbox')).toBeFocused();
}

/** Clicks a split of a treebank such as "Irish IDT", and gives the group that shows how it went. */
export async function requestSplit(page: Page, treebank: string, release: string, split: 'dev' | 'test') {
  await catalog(page).getByRole('searchbox').fill(treebank);
  await catalog(page).getByRole('combobox', { name: 'Release' }).selectOption(release);
  await page.getByRole('button', { name: `Load ${split} of ${treebank}`, exact: true }).click();
  return page.getByRole('group', { name: `${treebank} ${release} ${split}`, exact: true });
}

/** Like `requestSplit`, and waits until the file is stored. */
export async function loadSplit(page: Page, treebank: string, release: string, split: 'dev' | 'test') {
  const group = await requestSplit(page, treebank, release, split);
  await expect(group).toContainText('Stored');
  return group;
}

export async function requestAddress(page: Page, address: string) {
  const toggle = page.getByRole('button', { name: 'Another address' });
  if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.click();
  await page.getByLabel('Address of a file').fill(address);
  await page.getByRole('button', { name: 'Load', exact: true }).click();
}

/** The records and the number of contents in IndexedDB itself. */
export function storedFiles(page: Page) {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('goldlens'));
    const transaction = database.transaction(['files', 'contents']);
    const [records, contents] = await Promise.all([
      result(transaction.objectStore('files').getAll()),
      result(transaction.objectStore('contents').count()),
    ]);
    database.close();
    return { records, contents };
  });
}
