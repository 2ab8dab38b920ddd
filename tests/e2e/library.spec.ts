import { readFileSync } from 'node:fs';
import {
  cells,
  choose,
  downloaded,
  drop,
  expect,
  f1,
  file,
  OFFLINE,
  offlineReady,
  reloadWhenStored,
  samplePath,
  sampleText,
  test,
  trySample,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { expectWhole, listed, openLibrary, runIsStored, storedData } from './library-steps.ts';

test('files show their statistics, and runs can be renamed and reopened', async ({ page }) => {
  await trySample(page);
  await page.getByRole('button', { name: 'Start over' }).click();
  await openLibrary(page);
  const text = sampleText('english-gold');
  await expect(page.getByText(`40 sentences · ${text.match(/^\d+\t/gm)!.length} words`).last()).toBeVisible();
  await expect(page.getByText(/are used of the/)).toBeVisible();
  await expectAccessible(page);

  await listed(page, 'Files').filter({ hasText: 'english-gold' }).click();
  await page.getByText('Figures as a table').click();
  await expect(cells(page, 'Tag distribution', 'NOUN')).toHaveText([String(text.match(/\tNOUN\t/g)!.length)]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: /^Rename 2 systems/ }).click();
  await page.getByLabel('New name').fill('<i>First</i> try');
  await page.keyboard.press('Enter');
  await expect(listed(page, 'Runs')).toHaveText(['<i>First</i> try']);
  await reloadWhenStored(page);
  await page.getByRole('link', { name: '<i>First</i> try' }).click();
  await expect(f1(page, 'LAS')).toHaveText('67.08');
});

test('deleting a file takes its runs, and Undo brings all back', async ({ page }) => {
  await trySample(page);
  await runIsStored(page);
  await openLibrary(page);
  const before = await storedData(page);
  await page.getByRole('button', { name: 'Delete english-hasty.conllu' }).click();
  await expect(page.getByText('and 1 run that used it')).toBeVisible();
  expect(await expectWhole(page)).toMatchObject({ runs: [], reports: [] });
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(listed(page, 'Runs')).toHaveCount(1);
  expect(await storedData(page)).toEqual(before);
});

test('a dropped system finds the stored gold that has its text', async ({ page }) => {
  await openLibrary(page);
  await page
    .getByLabel('Add gold')
    .setInputFiles(['english-gold', 'polish-gold', 'chinese-gold'].map(samplePath));
  await expect(listed(page, 'Files')).toHaveCount(3);
  await page.getByRole('link', { name: 'Evaluate' }).click();
  await drop(page, { 'mine.conllu': sampleText('polish-system') });
  await expect(page.getByText('The text matches polish-gold.conllu')).toBeVisible();
  await expect(f1(page, 'LAS')).toHaveText('76.79');
});

test('a backup restores into an empty profile, and a damaged one changes nothing', async ({
  page,
  browser,
  host,
}) => {
  await trySample(page);
  await runIsStored(page);
  await openLibrary(page);
  const backup = readFileSync(await downloaded(page, page.getByRole('button', { name: 'Back up' })));

  const other = await browser.newPage();
  await other.goto(`${host.url}#/library`);
  const restore = (bytes: Uint8Array) =>
    other.getByLabel('Restore a backup').setInputFiles(file('backup.zip', bytes));
  await restore(backup.subarray(0, -40));
  await expect(other.getByRole('alert')).toContainText('cut short');
  expect(await storedData(other)).toEqual({ files: [], contents: [], runs: [], reports: [] });
  await restore(backup);
  await expect(other.getByText('Restored 3 files and 1 run.')).toBeVisible();
  expect(await storedData(other)).toEqual(await storedData(page));
  await other.close();
});

test(
  'scoring local files asks for nothing but the app’s own files',
  OFFLINE,
  async ({ page, context, host }) => {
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
  },
);
