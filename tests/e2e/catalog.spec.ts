import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { rawTextOf } from '../support/raw-text.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { expect, f1, OFFLINE, offlineReady, reloadWhenStored, sampleText, saved } from './app.ts';
import { expectAccessible } from './axe.ts';
import { chooseTokens, openBaselines, runAndScore, runTagger } from './baseline-steps.ts';
import {
  catalog,
  loadSplit,
  openCatalog,
  requestAddress,
  requestSplit,
  setMirror,
  storedFiles,
  test,
} from './catalog-steps.ts';
import { listed, openLibrary, runIsStored } from './library-steps.ts';

test.skip(!hasShared, 'needs ../shared');

const IRISH = 'UD_Irish-IDT/r2.9/ga_idt-ud-test.conllu';
const udPath = (path: string) => sharedPath('data/ud', path);
const goldSlot = (page: Page) => page.locator('[data-role=gold]');

test('the catalog is searched by language, name and code, with no outside request', async ({ page, ud }) => {
  await openCatalog(page);
  await expect(catalog(page)).toContainText('353 treebanks');
  await expect(page.getByRole('combobox', { name: 'Release' })).toHaveValue('2.18');
  await expectAccessible(page, 'dialog');
  const first = catalog(page).getByRole('listitem').first();
  for (const [query, title] of [
    ['APURINÃ', 'Apurina UFPA'],
    ['ewt english', 'English EWT'],
    ['UD_Polish-PDB', 'Polish PDB'],
    ['ga', 'Irish'],
    ['zh_gsd', 'Chinese GSD'],
  ]) {
    await page.getByRole('searchbox').fill(query);
    await expect(first).toContainText(title);
  }
  await expect(first).toContainText('CC BY-SA 4.0');
  await expect(first.getByRole('link')).toHaveAttribute(
    'href',
    'https://github.com/UniversalDependencies/UD_Chinese-GSD',
  );
  await page.getByRole('searchbox').fill('<b>Klingon');
  await expect(catalog(page)).toContainText('No treebank matches “<b>Klingon”');
  expect(ud.requests).toEqual([]);
});

test(
  'dev and test load once, anonymously, and score with every server stopped',
  OFFLINE,
  async ({ page, context, host, ud }) => {
    test.slow();
    let headers: IncomingHttpHeaders = {};
    ud.overrides.set(IRISH, (request, response) => {
      headers = request.headers;
      response.end(readFileSync(udPath(IRISH)));
    });
    await context.addCookies([{ name: 'visitor', value: '1', url: ud.url }]);
    await offlineReady(page);
    await openCatalog(page);
    await expect(await loadSplit(page, 'Irish IDT', '2.9', 'dev')).toContainText('in use as gold');
    const split = await loadSplit(page, 'Irish IDT', '2.9', 'test');
    await expect(split).toContainText('checksum verified');
    await expect(goldSlot(page)).toContainText('ga_idt-ud-dev-r2.9.conllu');
    await loadSplit(page, 'Irish IDT', '2.9', 'test');
    await expectAccessible(page, 'dialog');
    expect(await saved(page, split.getByRole('button', { name: 'Raw text' }))).toBe(rawTextOf(udPath(IRISH)));
    expect(ud.requests).toHaveLength(2);
    expect([headers.cookie, headers.referer]).toEqual([undefined, undefined]);
    expect((await storedFiles(page)).records.flatMap(({ origins }) => origins)).toContainEqual(
      expect.objectContaining({
        url: `https://raw.githubusercontent.com/UniversalDependencies/${IRISH}`,
        licence: 'CC BY-SA 3.0',
      }),
    );

    await Promise.all([host.stop(), ud.stop()]);
    await reloadWhenStored(page);
    await openCatalog(page);
    await expect(split).toContainText('Stored');
    // The mirror is remembered, so this does not fall back to the public host.
    await expect(await requestSplit(page, 'Irish IDT', '2.16', 'test')).toContainText('could not be reached');
    await split.getByRole('button', { name: 'Use as gold' }).click();
    await expect(catalog(page)).toBeHidden();
    await expect(goldSlot(page)).toContainText('ga_idt-ud-test-r2.9.conllu');
    await page.getByLabel('System files').setInputFiles(udPath(IRISH));
    await expect(f1(page, 'LAS')).toContainText('100.00');

    await test.step('baselines run on a treebank that the Library opens', async () => {
      await page.getByRole('button', { name: 'Start over' }).click();
      await openLibrary(page);
      await openCatalog(page);
      await split.getByRole('button', { name: /Continue|Use as gold/ }).click();
      await expect(catalog(page)).toBeHidden();
      await runTagger(page, 'ga_idt-ud-dev-r2.9.conllu');
      await expect(f1(page, 'Words')).toHaveText('100.00');
      const upos = await f1(page, 'UPOS').innerText();
      await runIsStored(page, 2);
      await reloadWhenStored(page);
      await expect(f1(page, 'UPOS')).toHaveText(upos);
      const dialog = await openBaselines(page);
      await chooseTokens(dialog, 'By white space');
      await runAndScore(dialog);
      await openLibrary(page);
      await expect(listed(page, 'Experiments')).toHaveCount(3);
    });
  },
);

test('each failure names its cause, stores nothing, and can be retried', async ({
  page,
  context,
  host,
  ud,
}) => {
  test.slow();
  const whole = readFileSync(udPath(IRISH));
  const half = whole.subarray(0, whole.length >> 1);
  const failures: [string, (response: ServerResponse) => unknown][] = [
    ['too many requests', (response) => response.writeHead(429).end()],
    ['no such file', (response) => response.writeHead(404).end()],
    ['an error (503)', (response) => response.writeHead(503).end()],
    [
      'cut short',
      (response) =>
        response.writeHead(200, { 'Content-Length': whole.length }).write(half, () => response.socket?.end()),
    ],
    ['a web page', (response) => response.end('\n<!DOCTYPE html><title>Sign in</title>')],
    ['cut short', (response) => response.end(half)],
    [
      'Git LFS pointer',
      (response) => response.end('version https://git-lfs.github.com/spec/v1\nsize 686060\n'),
    ],
    ['known checksum', (response) => response.end(whole.toString().replace('NOUN', 'VERB'))],
    ['500 MiB', (response) => response.writeHead(200, { 'Content-Length': 6e8 }).write(half)],
    ['empty file', (response) => response.end()],
    ['(CORS)', (response) => (response.removeHeader('Access-Control-Allow-Origin'), response.end(whole))],
    ['could not be reached', (response) => response.destroy()],
  ];

  await openCatalog(page);
  await loadSplit(page, 'Irish IDT', '2.9', 'dev');
  const before = await storedFiles(page);
  await expect(await requestSplit(page, 'Irish IDT', '2.16', 'dev')).toContainText('have no dev file');

  await context.setOffline(true);
  const split = await requestSplit(page, 'Irish IDT', '2.9', 'test');
  await expect(split.getByRole('alert')).toContainText('offline');
  await context.setOffline(false);
  const retry = () => split.getByRole('button', { name: 'Try again' }).click();
  for (const [cause, answer] of failures)
    await test.step(cause, async () => {
      ud.overrides.set(IRISH, (_, response) => answer(response));
      await retry();
      await expect(split.getByRole('alert')).toContainText(cause);
      await expect(split.getByRole('link', { name: 'Fetch it by hand' })).toHaveAttribute(
        'href',
        (cause.includes('LFS')
          ? 'https://media.githubusercontent.com/media/UniversalDependencies/'
          : ud.url) + IRISH,
      );
      expect(await storedFiles(page)).toEqual(before);
    });
  await expectAccessible(page, 'dialog');

  ud.overrides.clear();
  setMirror(host, '{ treebanks: ');
  await retry();
  await expect(split.getByRole('alert')).toContainText('mirror.json is not valid');
  setMirror(host, JSON.stringify({ treebanks: ud.url.slice(0, -1) }));
  await retry();
  await expect(split).toContainText('Stored');
  expect((await storedFiles(page)).contents).toBe(2);
});

test('a release offers its own treebanks, and several become the gold of an experiment', async ({
  page,
  ud,
}) => {
  await openCatalog(page);
  const [search, release] = [catalog(page).getByRole('searchbox'), catalog(page).getByRole('combobox')];
  await release.selectOption('2.2');
  await search.fill('polish');
  await expect(catalog(page).getByRole('listitem')).toHaveText([
    /pl_lfg/,
    /pl_sz · named UD_Polish-SZ in 2.2/,
    /First in 2.17/,
    /First in 2.4/,
  ]);
  await release.selectOption('2.9');
  await expect(catalog(page).getByRole('button', { name: /of Polish PUD$/ })).toHaveText(['Test']);

  for (const name of ['Polish PUD', 'Irish IDT', 'Chinese GSD']) {
    await search.fill(name);
    await page.getByRole('checkbox', { name: `Choose ${name}`, exact: true }).check();
  }
  await expect(page.getByRole('button', { name: 'Add dev files as gold' })).toBeDisabled();
  ud.overrides.set('UD_Polish-PUD/r2.9/pl_pud-ud-test.conllu', (_, response) =>
    response.writeHead(429).end(),
  );
  await page.getByRole('button', { name: 'Add test files as gold' }).click();
  await expect(page.getByRole('group', { name: 'Chosen treebanks' })).toContainText(
    /Polish PUD 2.9 test: .*429.*The others are stored/,
  );
  await search.fill('Polish PUD');
  await page.getByRole('checkbox', { name: 'Choose Polish PUD' }).uncheck();
  await page.getByRole('button', { name: 'Add test files as gold' }).click();
  await expect(catalog(page)).toBeHidden();
  await expect(page.locator('[data-role=gold]')).toContainText(/ga_idt-ud-test-r2.9.*zh_gsd-ud-test-r2.9/s);
  expect(ud.requests).toHaveLength(3);
});

test('a download shows its progress, and Cancel ends the request', async ({ page, ud }) => {
  let closed = false;
  ud.overrides.set(IRISH, (_, response) => {
    response.on('close', () => (closed = true));
    response.write(readFileSync(udPath(IRISH)).subarray(0, 343_030));
  });
  await openCatalog(page);
  const split = await requestSplit(page, 'Irish IDT', '2.9', 'test');
  await expect(split.getByRole('progressbar')).toHaveJSProperty('value', 0.5);
  await split.getByRole('button', { name: 'Cancel' }).click();
  await expect(split).toBeHidden();
  await expect.poll(() => closed).toBe(true);
  expect(await storedFiles(page)).toEqual({ records: [], contents: 0 });
});

test('a download that cannot be saved is still scored', async ({ page }) => {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await openCatalog(page);
  const split = await requestSplit(page, 'Irish IDT', '2.9', 'test');
  await expect(split).toContainText('Not saved. The storage of this browser is full');
  await split.getByRole('button', { name: 'Continue' }).click();
  await page.getByLabel('System files').setInputFiles(udPath(IRISH));
  await expect(f1(page, 'LAS')).toContainText('100.00');
});

test('other addresses load: gzip, zip and a GitHub page', async ({ page, ud }) => {
  const packed = gzipSync(sampleText('english-gold'));
  ud.overrides.set('my gold.conllu.gz', (_, response) => response.end(packed));
  ud.overrides.set('cut.conllu.gz', (_, response) => response.end(packed.subarray(0, 500)));
  ud.overrides.set('paper.pdf', (_, response) => response.end('%PDF-1.7\n'));
  ud.overrides.set('set.zip', (_, response) =>
    response.end(zipSync({ 'polish.conllu': Buffer.from(sampleText('polish-gold')) })),
  );
  await openCatalog(page);
  for (const [address, outcome] of [
    ['javascript:void(0)', 'not a web address'],
    [`${ud.url}cut.conllu.gz`, 'damaged or was cut short'],
    [`${ud.url}paper.pdf`, 'This is a PDF document'],
    [`${ud.url}my gold.conllu.gz`, /my gold.conllu\s+Stored/],
    [`${ud.url}set.zip`, /polish.conllu\s+Stored/],
    [`https://github.com/UniversalDependencies/${IRISH.replace('/', '/blob/')}#L5`, 'checksum verified'],
  ] as const) {
    await requestAddress(page, address);
    await expect(catalog(page)).toContainText(outcome);
    await expect(page.locator('a[href^=javascript]')).toHaveCount(0);
  }
  expect((await storedFiles(page)).contents).toBe(3);
  await expectAccessible(page, 'dialog');
});
