import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { writeZip } from '../limits/files.js';
import { lone, opening } from '../limits/texts.js';
import {
  act,
  allStored,
  choose,
  downloaded,
  expect,
  fileOnDisk,
  OWN_PROFILE,
  paddedSample,
  ranked,
  reloadWhenStored,
  samplePath,
  test,
} from './app.ts';
import { openLibrary, openWithQuota } from './library-steps.ts';

test(
  'with storage full, a backup holds what the page has, and a restore counts what it stored',
  OWN_PROFILE,
  async ({ page, host }) => {
    await openWithQuota(page, host.url, 6e6);
    const bulky = (name: string) => paddedSample(`english-${name}`, 3);
    await choose(page, samplePath('english-gold'), [bulky('hasty'), bulky('careful')]);
    await expect(page.getByText('Storage has no room for 2 files')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Export table' })).toBeEnabled();
    await openLibrary(page);
    const backUp = async (name: string) => {
      const bytes = readFileSync(await downloaded(page, page.getByRole('button', { name: 'Back up' })));
      const files = Object.keys(unzipSync(bytes)).filter((entry) => entry.startsWith('files/'));
      return { path: fileOnDisk(name, bytes), files };
    };
    const whole = await backUp('whole.zip');
    expect(whole.files).toHaveLength(3);

    await reloadWhenStored(page);
    const bare = await backUp('bare.zip');
    await expect(page.getByText('The backup lacks 2 files')).toContainText('english-hasty.conllu');
    await page.getByLabel('Restore').setInputFiles(bare.path);
    await expect(page.getByText('Restored 1 file and 1 experiment')).toContainText('english-hasty.conllu');
    await page.getByLabel('Restore').setInputFiles(whole.path);
    await expect(page.getByText('Nothing was stored.')).toContainText('3 files and 1 experiment');
  },
);

test('two tabs each rename a system, and both names stay', async ({ page, context }) => {
  const rename = async (tab: Page, old: string, name: string) => {
    await act(tab, 'Correct the pairing');
    await tab.getByLabel(`Name of ${old}`).fill(name);
    await tab.keyboard.press('Enter');
    await tab.getByRole('button', { name: 'Close' }).click();
  };
  await page.getByRole('button', { name: 'Try a sample' }).click();
  await expect(page.getByRole('button', { name: 'Export table' })).toBeEnabled();
  await allStored(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByRole('button', { name: 'Export table' })).toBeEnabled();
  await rename(page, 'english-hasty', 'quick');
  await rename(second, 'english-careful', 'slow');
  const expectBoth = async (tab: Page) => {
    for (const name of ['quick', 'slow']) await expect(ranked(tab, name).first()).toBeVisible();
  };
  await expectBoth(page);
  await expectBoth(second);
  await reloadWhenStored(page);
  await expectBoth(page);
});

test('a corpus of over 2 GB is refused before its parts are unpacked', async ({ page }) => {
  const texts = [0, 1, 2, 3, 4].map((i) => lone(opening(i)));
  const zip = test.info().outputPath('ours.zip');
  // Each part declares more than it holds, so unpacking one would call the zip damaged.
  const padding = randomBytes(5e5).toString('base64');
  writeZip(
    zip,
    texts.map((text, i) => [`${i}.conllu`, [`${text}# ${padding}\n`], 450e6]),
  );
  await choose(page, fileOnDisk('gold.conllu', texts.join('')), zip);
  await expect(page.getByRole('alert')).toContainText('the app joins up to 2 GB');
});
