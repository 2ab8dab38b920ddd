import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  choose,
  expect,
  f1,
  file,
  OFFLINE,
  offlineReady,
  openTab,
  sampleText,
  saved,
  test,
  trySample,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { listed, openLibrary } from './library-steps.ts';
import { APP } from './static-host.ts';

test(
  'the app says when it is ready offline, its manifest is sound, and it works with the server gone',
  OFFLINE,
  async ({ page, context, request, host }) => {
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
    await offlineReady(page);
    await host.stop();

    await test.step('the single file', async () => {
      const link = page.getByRole('link', { name: 'Download for offline use' });
      expect(await saved(page, link)).toContain('id="app-files"');
    });

    await test.step('scoring after a reload', async () => {
      await page.reload();
      await trySample(page);
      await expect(f1(page, 'LAS')).toHaveText('67.08');
      await page.getByRole('radio', { name: 'english-careful' }).check();
      await expect(f1(page, 'LAS')).toHaveText('89.38');
      await openTab(page, 'Tokenization');
      await expect(page.locator('canvas').first()).toHaveAttribute('width');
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
    await offlineReady(page);
    const busy = await context.newPage();
    // Keeps the scoring call from its worker until the test lets it go.
    await busy.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...args) {
        if (args[0].path?.[0] === 'scorePair') window.release = () => postMessage.apply(this, args);
        else postMessage.apply(this, args);
      };
    });
    await busy.goto(host.url);
    await busy.getByRole('button', { name: 'Polish' }).click();
    await busy.waitForFunction(() => window.release);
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
    await page.waitForFunction(() => window.asked > 1);
    expect(
      await page.evaluate(
        async () => (await navigator.serviceWorker.ready).waiting !== null && window.oldVersion,
      ),
    ).toBe(true);

    const reloads = [page, busy, typing].map((each) => each.waitForEvent('load'));
    await busy.evaluate(() => window.release());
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

test('on plain http away from localhost, scoring and saving work', async ({ page, context, host }) => {
  // The name never reaches the network: each request is answered from the test's own server.
  await context.route('http://classroom.test/**', async (route) =>
    route.fulfill({
      response: await route.fetch({ url: host.url + new URL(route.request().url()).pathname.slice(1) }),
    }),
  );
  await page.goto('http://classroom.test/');
  expect(await page.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, 'undefined']);
  await expect(page.getByText('Offline use needs https or localhost')).toBeVisible();
  await trySample(page);
  await page.getByRole('button', { name: 'Start over' }).click();
  await choose(
    page,
    file('g.conllu', sampleText('polish-gold')),
    file('s.conllu', sampleText('polish-system')),
  );
  await expect(f1(page, 'LAS')).toHaveText('76.79');
  await openLibrary(page);
  await expect(listed(page, 'Experiments')).toHaveCount(2);
  await page.reload();
  await expect(listed(page, 'Experiments')).toHaveCount(2);
});

test('without a service worker, a tab whose files are gone from the site offers a reload', async ({
  page,
  host,
}) => {
  for (const name of readdirSync(join(APP, 'assets')).filter((each) => each.startsWith('LibraryPage-')))
    host.overrides.set(`assets/${name}`, (_, response) => response.writeHead(404).end());
  await page.getByRole('link', { name: 'Library' }).click();
  await expect(page.getByText('The site may have been updated')).toBeVisible();
  host.overrides.clear();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('heading', { name: 'Storage' })).toBeVisible();
});
