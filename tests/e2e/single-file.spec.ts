import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { REFERENCE } from '../support/experiments.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import {
  choose,
  downloaded,
  expect,
  f1,
  folderOnDisk,
  openTab,
  OWN_PROFILE,
  paddedSample,
  test,
  trySample,
} from './app.ts';
import {
  expectLeaderboard,
  openBenchmark,
  SAMPLE_YAML,
  sampleSubmission,
  submitAndPublish,
} from './benchmark-steps.ts';
import { openFromDisk, SINGLE_FILE } from './from-disk.ts';
import { openLibrary } from './library-steps.ts';
import { APP } from './static-host.ts';
import { inBrowser, lacksFirefox } from './stock-browser.ts';
import { scoreWorkbook } from './workbook-steps.ts';

for (const browser of ['chrome', 'firefox'] as const)
  test(`from disk in ${browser}: a real pair, an experiment and a lesson, all there after a restart`, async () => {
    test.skip(!hasShared || (browser === 'firefox' && lacksFirefox));
    test.slow();
    const { systems } = REFERENCE.experiments[0];
    const las = (team: string) => (100 * systems[team].datasets.ga_idt.LAS.mean).toFixed(2);
    const irish = (folder: string) => readFileSync(sharedPath('data/conll18', folder, 'ga_idt.conllu'));
    const files = {
      'my class/lens (1).html': readFileSync(SINGLE_FILE),
      'gold.conllu': irish('gold'),
      'huji.conllu': irish('systems/HUJI'),
      'stanford.conllu': irish('systems/Stanford-18'),
    };
    const folder = folderOnDisk(Object.entries(files));
    const url = pathToFileURL(join(folder, 'my class/lens (1).html')).href;
    const blocked: string[] = [];
    const open = async (page) => {
      await page.setRequestInterception(true);
      page.on('request', (request) => {
        const isOwn = request.url().startsWith(url) || /^(blob|data):/.test(request.url());
        if (!isOwn) blocked.push(request.url());
        // Firefox reports some requests that it cannot hold.
        (isOwn ? request.continue() : request.abort()).catch(() => {});
      });
      await page.goto(url);
    };
    await inBrowser(browser, folder, async ({ page, shows, click, upload, stored }) => {
      await open(page);
      await upload('Gold file', join(folder, 'gold.conllu'));
      await upload('System files', join(folder, 'huji.conllu'));
      await shows(las('HUJI'));
      await upload('System files', join(folder, 'stanford.conllu'));
      await shows(las('Stanford-18'));
      await shows('Export table');
      await page.evaluate(() => (location.hash = '#/learn/under-over'));
      await click('Cut between naps and ,');
      await click('Cut between swims and .');
      await click('Check my answer');
      await shows('Solved');
      await stored();
    });
    await inBrowser(browser, folder, async ({ page, shows, click }) => {
      await open(page);
      await click('Learn');
      await shows('1 of 11 tasks solved');
      await click('Library');
      await click('2 systems on gold.conllu');
      await shows(las('Stanford-18'));
    });
    expect(blocked).toEqual([]);
  });

test('the served app offers the file, of at most 5 MB', async ({ page }) => {
  const path = await downloaded(page, page.getByRole('link', { name: 'Download for offline use' }));
  expect(readFileSync(path).equals(readFileSync(SINGLE_FILE))).toBe(true);
  expect(statSync(path).size).toBeLessThan(5e6);
  await expect(page.getByText('This page needs a web server')).toBeHidden();
});

test('the file does from disk what the served app does', OWN_PROFILE, async ({ page, violations }) => {
  test.slow();
  await test.step('the served app’s own page points to it', async () => {
    await openFromDisk(page, join(APP, 'index.html'));
    await page.getByRole('link', { name: 'goldlens.html' }).click();
    await trySample(page);
    // From disk, index.html may not load its own scripts.
    violations.length = 0;
  });

  await test.step('it has the parts that the served app fetches when needed', async () => {
    await page.getByRole('button', { name: 'Start over' }).click();
    await scoreWorkbook(page);
    await page.getByRole('button', { name: 'Start over' }).click();

    await choose(page, paddedSample('english-gold', 8), paddedSample('english-hasty', 8));
    await expect(f1(page, 'LAS')).toHaveText('67.08');
    await openTab(page, 'Tokenization');
    await expect(page.locator('canvas').first()).toHaveAttribute('width');

    await openBenchmark(page, `${SAMPLE_YAML}metrics: [{ name: Half, code: '() => 0.5' }]\n`);
    await submitAndPublish(page, 'hasty', sampleSubmission('hasty'));
    await openTab(page, 'Leaderboard');
    await page.getByRole('button', { name: 'Review the code' }).click();
    await page.getByRole('button', { name: 'Allow and run' }).click();
    await expectLeaderboard(page, { hasty: { Half: '50.00' } });
  });

  await test.step('it runs no injected script, and says who can read its data', async () => {
    await openLibrary(page);
    await expect(page.getByText('any other local page that you open can read it')).toBeVisible();
    await page.evaluate(() =>
      document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })),
    );
    await expect.poll(() => violations.length).toBe(1);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    violations.length = 0;
  });

  await test.step('a playground link made in it opens in a copy at another path', async () => {
    await page.evaluate(() => (location.hash = '#/learn/playground'));
    await page.getByLabel('Text, in any script').fill('Seals bask.');
    await page.getByRole('button', { name: 'Share' }).click();
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    expect(link).toMatch(/^#\/learn\/playground\?/);

    await openFromDisk(page, SINGLE_FILE, '#/learn/playground');
    await page.getByLabel('Text, in any script').fill('Other words');
    await page.getByRole('button', { name: 'Open a link' }).click();
    await page.getByLabel('A playground link').fill('no link');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toContainText('not a playground link');
    await page.getByLabel('A playground link').fill(`<${link.slice(0, 40)} ${link.slice(40)}>.`);
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Text, in any script')).toHaveValue('Seals bask.');
  });
});
