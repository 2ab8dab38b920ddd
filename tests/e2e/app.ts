import { test as base, type Browser, type ConsoleMessage, type Locator, type Page } from '@playwright/test';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { samplePath, sampleText } from '../support/samples.ts';
import { expect } from './expect.ts';
import { APP, BLANK, startHost, type Host } from './static-host.ts';

export { expect, samplePath, sampleText };

/** For a test that changes its profile or its server for good. Its page starts blank. */
export const OWN_PROFILE = { tag: '@own-profile' };
/** A profile and a server of the test's own, where the service worker stores the app. */
export const OFFLINE = { tag: '@offline' };
/** Like `OFFLINE`, and the scorer warms up. */
export const FIRST_VISIT = { tag: [OFFLINE.tag, '@first-visit'] };

const PREFIX = '/tools/goldlens/';

/** Answers in the worker's place. The warm-up has no result, and costs more than scoring a sample. */
function skipWarmUp() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    if (args[0].path?.[0] !== 'warmUp') return postMessage.apply(this, args);
    this.dispatchEvent(new MessageEvent('message', { data: { id: args[0].id, type: 'RAW' } }));
  };
}

/** A further, empty profile. */
export async function newProfile(browser: Browser) {
  const context = await browser.newContext({
    serviceWorkers: 'block',
    hasTouch: false,
    viewport: { width: 1280, height: 720 },
  });
  context.setDefaultTimeout(20_000);
  await context.addInitScript(skipWarmUp);
  return context;
}

/** Leaves the app, and forgets all that it stored and the tab's history. */
export async function emptyProfile(page: Page, host: Host) {
  await page.goto(host.url + BLANK);
  const session = await page.context().newCDPSession(page);
  await session.send('Runtime.evaluate', { expression: 'sessionStorage.clear(), localStorage.clear()' });
  await session.send('Storage.clearDataForOrigin', { origin: new URL(host.url).origin, storageTypes: 'all' });
  await session.send('Page.resetNavigationHistory');
  await session.detach();
}

/** A tab that tests use in turn. Its process keeps the app's scripts compiled, which is most of a short test's cost. */
async function openSharedTab(browser: Browser) {
  const host = await startHost(APP, PREFIX, { cachesAssets: true });
  const context = await newProfile(browser);
  const page = await context.newPage();
  const scripts: { dispose(): Promise<void> }[] = [];
  const addInitScript = page.addInitScript.bind(page);
  page.addInitScript = async (...args) => {
    const script = await addInitScript(...args);
    scripts.push(script);
    return script;
  };
  async function reset() {
    for (const other of context.pages()) if (other !== page) await other.close();
    for (const script of scripts.splice(0)) await script.dispose();
    await emptyProfile(page, host);
    await Promise.all([
      context.clearPermissions(),
      page.emulateMedia({ media: null }),
      page.mouse.move(0, 0),
    ]);
    host.overrides.clear();
    host.requests.length = 0;
  }
  return { host, context, page, reset };
}

type SharedTab = Awaited<ReturnType<typeof openSharedTab>>;

const isShared = (tags: string[]) => !tags.includes(OWN_PROFILE.tag) && !tags.includes(OFFLINE.tag);

/** Each test gets the production build with nothing stored, and fails on any uncaught error or policy violation. */
export const test = base.extend<{ host: Host; violations: string[] }, { sharedTab: SharedTab }>({
  sharedTab: [
    async ({ browser }, use) => {
      const tab = await openSharedTab(browser);
      await use(tab);
      await tab.context.close();
      await tab.host.stop();
    },
    { scope: 'worker' },
  ],
  host: async ({ sharedTab }, use, { tags }) => {
    if (isShared(tags)) return use(sharedTab.host);
    const host = await startHost(APP, PREFIX, { cachesAssets: !tags.includes(OFFLINE.tag) });
    await use(host);
    await host.stop();
  },
  // eslint-disable-next-line no-empty-pattern
  serviceWorkers: ({}, use, { tags }) => use(tags.includes(OFFLINE.tag) ? 'allow' : 'block'),
  context: async ({ browser, sharedTab }, use, { tags }) => {
    if (isShared(tags)) {
      await use(sharedTab.context);
      return sharedTab.reset();
    }
    const context = await browser.newContext();
    if (!tags.includes(FIRST_VISIT.tag[1])) await context.addInitScript(skipWarmUp);
    await use(context);
    await context.close();
  },
  violations: async ({ context }, use) => {
    const violations: string[] = [];
    const note = (message: ConsoleMessage) =>
      /Content Security Policy/.test(message.text()) && violations.push(message.text());
    context.on('console', note);
    await use(violations);
    context.off('console', note);
  },
  page: async ({ context, sharedTab, host, violations }, use, { tags }) => {
    const page = isShared(tags) ? sharedTab.page : await context.newPage();
    const errors: string[] = [];
    const note = (error: Error) => errors.push(error.message);
    page.on('pageerror', note);
    if (!tags.includes(OWN_PROFILE.tag)) await page.goto(host.url);
    await use(page);
    page.off('pageerror', note);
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

/** Writes files into a folder of the test's, and gives its path. */
export function folderOnDisk(files: [path: string, content: string | Uint8Array][]) {
  for (const [name, content] of files) {
    const path = test.info().outputPath('files', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  return test.info().outputPath('files');
}

/** A sample, repeated past the 8 MB from which a file is read by a second worker. */
export function largeSample(name: string) {
  return fileOnDisk(`${name}.conllu`, sampleText(name).repeat(350));
}

/** A sample that comments make this large, and no harder to score. */
export function paddedSample(name: string, megabytes: number) {
  return fileOnDisk(`${name}.conllu`, `# ${'x'.repeat(997)}\n`.repeat(1000 * megabytes) + sampleText(name));
}

type Files = Parameters<ReturnType<Page['locator']>['setInputFiles']>[0];

export async function choose(page: Page, gold: Files, systems: Files) {
  await page.getByLabel('Gold file').setInputFiles(gold);
  await page.getByLabel('System files').setInputFiles(systems);
}

/** Clicks an action of the first page, which lies in the menu once there is a result. */
export async function act(page: Page, name: string) {
  const [action, menu] = [name, 'More'].map((each) => page.getByRole('button', { name: each, exact: true }));
  await action.or(menu).first().waitFor();
  if (await menu.isVisible()) await menu.click();
  await action.click();
}

/** A dialog hears of Escape a moment later, and only then gives back the focus and the address. */
export async function closeDialog(page: Page) {
  const dialogs = page.locator('dialog');
  await dialogs.first().waitFor();
  const count = await dialogs.count();
  await page.keyboard.press('Escape');
  await expect(dialogs).toHaveCount(count - 1);
}

/** Keeps the scoring of each output with such a name from its worker, until `release` is called. */
export async function holdScoring(page: Page, name: RegExp) {
  await page.evaluate((name) => {
    const { postMessage } = Worker.prototype;
    window.held = [];
    window.release = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of window.held) send();
    };
    Worker.prototype.postMessage = function (...args) {
      const send = () => postMessage.apply(this, args);
      const [{ path, argumentList }] = args;
      if (path?.[0] === 'scorePair' && name.test(argumentList[0].value.system.ref.name))
        window.held.push(send);
      else send();
    };
  }, name);
  return {
    reached: () => expect.poll(() => page.evaluate(() => window.held.length)).toBeGreaterThan(0),
    release: () => page.evaluate(() => window.release()),
  };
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
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    polling: 100,
  });

/** The page shows a change before it is stored, and holds a lock until it is (`src/state/app/activity.ts`). */
export const allStored = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.locks.query())).toEqual({ held: [], pending: [] });

export async function reloadWhenStored(page: Page) {
  await allStored(page);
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
