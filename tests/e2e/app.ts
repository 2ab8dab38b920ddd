import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { samplePath, sampleText } from '../support/samples.ts';
import { APP, startHost, type Host } from './static-host.ts';

export { expect, samplePath, sampleText };

/** Only tests with this tag get all of a first visit: the service worker stores the app, and the scorer warms up. */
export const OFFLINE = { tag: '@offline' };

/** Answers in the worker's place. The warm-up has no result, and costs more than scoring a sample. */
function skipWarmUp() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    if (args[0].path?.[0] !== 'warmUp') return postMessage.apply(this, args);
    this.dispatchEvent(new MessageEvent('message', { data: { id: args[0].id, type: 'RAW' } }));
  };
}

/** Each test gets the production build on its own server, and fails on any uncaught error or policy violation. */
export const test = base.extend<{ host: Host; violations: string[] }>({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await startHost(APP, '/tools/goldlens/');
    await use(host);
    await host.stop();
  },
  // eslint-disable-next-line no-empty-pattern
  serviceWorkers: ({}, use, { tags }) => use(tags.includes(OFFLINE.tag) ? 'allow' : 'block'),
  context: async ({ context }, use, { tags }) => {
    if (!tags.includes(OFFLINE.tag)) await context.addInitScript(skipWarmUp);
    await use(context);
  },
  violations: async ({ context }, use) => {
    const violations: string[] = [];
    context.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && violations.push(message.text()),
    );
    await use(violations);
  },
  page: async ({ page, host, violations }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(host.url);
    await use(page);
    expect([...errors, ...violations]).toEqual([]);
  },
});

export const file = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});

/** Writes a large file and gives its path. Playwright would take seconds to hand the page its bytes. */
export function fileOnDisk(name: string, content: string | Uint8Array) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

/** A sample, repeated past the 8 MB from which a file is read by a second worker. */
export function largeSample(name: string) {
  return fileOnDisk(`${name}.conllu`, sampleText(name).repeat(350));
}

type Files = Parameters<ReturnType<Page['locator']>['setInputFiles']>[0];

export async function choose(page: Page, gold: Files, systems: Files) {
  await page.getByLabel('Gold file').setInputFiles(gold);
  await page.getByLabel('System files').setInputFiles(systems);
}

/** Clicks an action of the first page, which lies in the menu once there is a result. */
export async function act(page: Page, name: string) {
  const [action, menu] = [name, 'More'].map((each) => page.getByRole('button', { name: each, exact: true }));
  await expect(async () => {
    if (!(await action.isVisible())) await menu.click({ timeout: 1000 });
    await action.click({ timeout: 5000 });
  }).toPass({ timeout: 30_000 });
}

/** A system's row in the ranking, from its rank on. */
export const ranked = (page: Page, system: string) => cells(page, 'Ranking', system);

/** From the ranking to a system's full result, once the rows have stopped moving. */
export async function openResult(page: Page, system: string) {
  await expect(page.getByRole('button', { name: 'Export table' })).toBeEnabled();
  await ranked(page, system).getByRole('button').first().click();
  await expect(page.getByRole('button', { name: 'All systems' })).toBeVisible();
}

export async function trySample(page: Page) {
  await page.getByRole('button', { name: 'Try a sample' }).click();
  await openResult(page, 'english-hasty');
  await expect(page.getByRole('table', { name: 'Metrics' })).toBeVisible();
}

/** The cells of the row with this heading. */
export function cells(page: Page, table: string, row: string) {
  return page
    .getByRole('table', { name: table, exact: true })
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: row, exact: true }) })
    .getByRole('cell');
}

export const f1 = (page: Page, metric: string) => cells(page, 'Metrics', metric).nth(2);

export const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

export const offlineReady = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/**
 * The page shows a change before it is stored, and holds a lock until it is (`src/state/app/activity.ts`).
 * This reloads once that lock is free.
 */
export async function reloadWhenStored(page: Page) {
  await expect.poll(() => page.evaluate(() => navigator.locks.query())).toEqual({ held: [], pending: [] });
  await page.reload();
}

export async function drop(page: Page, files: Record<string, string>, target = 'main') {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await expect(page.getByLabel('Gold file')).toBeAttached();
  await page.dispatchEvent(target, 'drop', { dataTransfer });
}

/** Clicks something that downloads a file, and gives the file's path. */
export async function downloaded(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return download.path();
}

export const saved = async (page: Page, control: Locator) =>
  readFileSync(await downloaded(page, control), 'utf8');
