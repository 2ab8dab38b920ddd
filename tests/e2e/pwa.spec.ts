import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  choose,
  closeDialog,
  expect,
  f1,
  file,
  FIRST_VISIT,
  holdScoring,
  OFFLINE,
  offlineReady,
  openTab,
  OWN_PROFILE,
  reloadWhenStored,
  sampleText,
  saved,
  test,
  trySample,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { APP } from './static-host.ts';
import { scoreWorkbook } from './workbook-steps.ts';

test(
  'the app says when it is ready offline, its manifest is sound, and it works with the server gone',
  FIRST_VISIT,
  async ({ page, context, request, host }) => {
    test.slow();
    await expect(page.getByText('Ready offline')).toBeVisible();
    const session = await context.newCDPSession(page);
    const { errors, data } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const manifest = JSON.parse(data!);
    expect(manifest).toMatchObject({
      display: 'standalone',
      start_url: './',
      file_handlers: [{ accept: { 'text/plain': expect.arrayContaining(['.conllu']) } }],
    });
    for (const { src } of manifest.icons) expect((await request.get(host.url + src)).ok()).toBe(true);

    await test.step('scoring local files asks for nothing but the app’s own files', async () => {
      const requests: string[] = [];
      context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
      await offlineReady(page);
      await page.reload();
      await choose(
        page,
        file('secret-gold.conllu', sampleText('polish-gold')),
        file('secret.conllu', sampleText('polish-system')),
      );
      await f1(page, 'LAS').getByRole('button').click();
      await expect(page.getByRole('dialog').getByRole('article').first()).toBeVisible();

      // The worker's script shows that workers are being watched too.
      expect(requests.some((request) => request.includes('/scorer-'))).toBe(true);
      expect(
        requests.filter(
          (request) => !request.startsWith(`GET ${host.url}`) && !request.startsWith('GET blob:'),
        ),
      ).toEqual([]);
      expect([...requests, ...host.requests].filter((request) => request.includes('secret'))).toEqual([]);
      await closeDialog(page);
      await page.getByRole('button', { name: 'Start over' }).click();
    });

    await host.stop();

    await test.step('the single file', async () => {
      const link = page.getByRole('link', { name: 'Download for offline use' });
      expect(await saved(page, link)).toContain('id="app-files"');
    });

    await test.step('scoring after a reload', async () => {
      await reloadWhenStored(page);
      await trySample(page);
      await expect(f1(page, 'LAS')).toHaveText('67.08');
      await page.getByRole('radio', { name: 'english-careful' }).check();
      await expect(f1(page, 'LAS')).toHaveText('89.38');
      await openTab(page, 'Tokenization');
      await expect(page.locator('canvas').first()).toHaveAttribute('width');
    });

    await test.step('a first workbook, and again after a reload', async () => {
      await page.getByRole('button', { name: 'Start over' }).click();
      await scoreWorkbook(page);
      await reloadWhenStored(page);
      await expect(f1(page, 'UPOS')).toHaveText('87.50');
    });

    await test.step('presets', async () => {
      for (const name of ['NLPre-PL', 'NLPre-GA', 'NLPre-ZH']) {
        await page.goto(`${host.url}#/benchmarks`);
        await page.getByRole('button', { name: `Use ${name}`, exact: true }).click();
        await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
      }
      await page.goto(`${host.url}#/benchmarks`);
      await expect(page.getByRole('button', { name: 'Use NLPre-PL', exact: true })).toBeVisible();
      await expectAccessible(page);
    });
  },
);

test(
  'an update waits for consent and for a run in another tab, and spares unsaved work',
  OFFLINE,
  async ({ page, context, host }) => {
    test.slow();
    await offlineReady(page);
    const busy = await context.newPage();
    await busy.goto(host.url);
    const held = await holdScoring(busy, /polish/);
    await busy.getByRole('button', { name: 'Polish' }).click();
    await held.reached();
    const stranded = await context.newPage();
    await stranded.addInitScript(() => Object.defineProperty(window, 'sessionStorage', { value: null }));
    await stranded.goto(`${host.url}#/benchmarks/new`);
    await stranded.getByRole('textbox', { name: 'Title', exact: true }).fill('Nowhere to keep');
    const typing = await context.newPage();
    await typing.goto(`${host.url}#/benchmarks/new`);
    await typing.getByRole('textbox', { name: 'Title', exact: true }).fill('Half done');
    for (const each of [page, busy]) await each.evaluate(() => (window.oldVersion = true));

    const worker = readFileSync(join(APP, 'sw.js'), 'utf8');
    host.overrides.set('sw.js', (_, response) =>
      response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(`${worker}\n// next`),
    );
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(page.getByText('A new version')).toBeVisible();
    await expectAccessible(page);
    // Counts the times that the page asks whether all tabs are idle.
    await page.evaluate(() => {
      const { request } = LockManager.prototype;
      window.asked = 0;
      LockManager.prototype.request = function (...args) {
        if (args[1].ifAvailable) window.asked++;
        return request.apply(this, args);
      };
    });
    await page.getByRole('button', { name: 'Update' }).click();
    await expect(page.getByText('as soon as no tab is working')).toBeVisible();
    // It asks again only after a refusal.
    await expect.poll(() => page.evaluate(() => window.asked)).toBeGreaterThan(1);
    expect(
      await page.evaluate(
        async () => (await navigator.serviceWorker.ready).waiting !== null && window.oldVersion,
      ),
    ).toBe(true);

    const reloads = [page, busy, typing].map((each) => each.waitForEvent('load'));
    await held.release();
    await Promise.all(reloads);
    await expect(f1(busy, 'LAS')).toHaveText('76.79');
    await expect(page.getByText('A new version')).toBeHidden();
    await expect(stranded.getByText('This page holds work that is not saved')).toBeVisible();
    await expect(stranded.getByRole('textbox', { name: 'Title', exact: true })).toHaveValue(
      'Nowhere to keep',
    );
    await expect(typing.getByRole('textbox', { name: 'Title', exact: true })).toHaveValue('Half done');
  },
);

test('files that the installed app is opened with are scored', async ({ page }) => {
  await page.addInitScript(
    (texts) => {
      const files = Object.entries(texts).map(([name, text]) => ({
        name,
        getFile: async () => new File([text], name),
      }));
      Object.defineProperty(window, 'launchQueue', {
        value: { setConsumer: (consume) => consume({ files }) },
      });
    },
    { 'out.conllu': sampleText('polish-system'), 'gold.conllu': sampleText('polish-gold') },
  );
  await page.reload();
  await expect(f1(page, 'LAS')).toHaveText('76.79');
});

test(
  'without a service worker, a tab whose files are gone from the site offers a reload',
  OWN_PROFILE,
  async ({ page, host }) => {
    await page.goto(host.url);
    for (const name of readdirSync(join(APP, 'assets')).filter((each) => each.startsWith('LibraryPage-')))
      host.overrides.set(`assets/${name}`, (_, response) => response.writeHead(404).end());
    await page.getByRole('link', { name: 'Library' }).click();
    await expect(page.getByText('The site may have been updated')).toBeVisible();
    host.overrides.clear();
    await page.getByRole('button', { name: 'Reload' }).click();
    await expect(page.getByRole('heading', { name: 'Storage' })).toBeVisible();
  },
);
