import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { writeZip } from '../limits/files.js';
import { lone, opening } from '../limits/texts.js';
import {
  act,
  choose,
  downloaded,
  expect,
  f1,
  fileOnDisk,
  ranked,
  reloadWhenStored,
  samplePath,
  sampleText,
  test,
} from './app.ts';
import { openFromDisk, SINGLE_FILE } from './from-disk.ts';
import { listed, openLibrary } from './library-steps.ts';

test('with storage full, a backup holds what the page has, and a restore counts what it stored', async ({
  page,
  context,
  host,
}) => {
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(host.url).origin, quotaSize: 6e6 });
  await page.reload();
  const bulky = (name: string) =>
    fileOnDisk(
      `english-${name}.conllu`,
      `# ${'x'.repeat(98)}\n`.repeat(30_000) + sampleText(`english-${name}`),
    );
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
});

test('two tabs each rename a system, and both names stay', async ({ page, context }) => {
  const rename = async (tab: Page, old: string, name: string) => {
    await act(tab, 'Correct the pairing');
    await tab.getByLabel(`Name of ${old}`).fill(name);
    await tab.keyboard.press('Enter');
    await tab.getByRole('button', { name: 'Close' }).click();
  };
  await page.getByRole('button', { name: 'Try a sample' }).click();
  await expect(page.getByRole('button', { name: 'Export table' })).toBeEnabled();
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

test('of two open handouts, each reloads on its own gold', async ({ page, browser }) => {
  await openFromDisk(page, SINGLE_FILE);
  await openLibrary(page);
  await page
    .getByLabel('Add gold')
    .setInputFiles([
      fileOnDisk('pl-dev.conllu', sampleText('polish-gold')),
      fileOnDisk('en-dev.conllu', sampleText('english-gold')),
    ]);
  await expect(listed(page, 'Files')).toHaveCount(2);
  const student = await browser.newContext();
  const handOut = async (name: string) => {
    await reloadWhenStored(page);
    await page.getByRole('button', { name: 'Make a handout' }).click();
    await page.getByRole('checkbox', { name }).check();
    const path = test.info().outputPath(`${name}.html`);
    copyFileSync(await downloaded(page, page.getByRole('button', { name: 'Save the handout' })), path);
    const tab = await student.newPage();
    await openFromDisk(tab, path, '#/');
    await expect(tab.locator('[data-role=gold]')).toContainText(name);
    return tab;
  };
  const english = await handOut('en-dev.conllu');
  const polish = await handOut('pl-dev.conllu');
  await polish.getByLabel('System files').setInputFiles(samplePath('polish-system'));
  await expect(f1(polish, 'LAS')).toHaveText('76.79');
  await reloadWhenStored(polish);
  await reloadWhenStored(english);
  await expect(english.locator('[data-role=gold]')).toContainText('en-dev.conllu');
  await expect(f1(english, 'LAS')).toBeHidden();
  await reloadWhenStored(polish);
  await expect(f1(polish, 'LAS')).toHaveText('76.79');
  await student.close();
});
