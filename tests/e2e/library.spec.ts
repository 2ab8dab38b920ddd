import { readFileSync } from 'node:fs';
import { zipped } from '../support/samples.ts';
import {
  allStored,
  cells,
  choose,
  closeDialog,
  downloaded,
  drop,
  emptyProfile,
  expect,
  f1,
  file,
  openResult,
  ranked,
  reloadWhenStored,
  samplePath,
  sampleText,
  test,
  trySample,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { expectWhole, listed, openLibrary, runIsStored, storedData } from './library-steps.ts';

test('a run and its files in the Library', async ({ page, host }) => {
  test.slow();
  await trySample(page);
  await page.getByRole('button', { name: 'Start over' }).click();
  await openLibrary(page);

  await test.step('files show their statistics', async () => {
    const text = sampleText('english-gold');
    await expect(
      page.getByText(`40 sentences · ${text.match(/^\d+\t/gm)!.length} words`).last(),
    ).toBeVisible();
    await expect(page.getByText(/are used of the/)).toBeVisible();
    await expectAccessible(page);

    await listed(page, 'Files').filter({ hasText: 'english-gold' }).click();
    await page.getByText('Numbers as a table').click();
    await expect(cells(page, 'Tag distribution', 'NOUN')).toHaveText([
      String(text.match(/\tNOUN\t/g)!.length),
    ]);
    await expectAccessible(page, 'dialog');
    await closeDialog(page);
  });

  await test.step('a run is renamed and reopened', async () => {
    await page.getByRole('button', { name: /^Rename 2 systems/ }).click();
    await page.getByLabel('New name').fill('<i>First</i> try');
    await page.keyboard.press('Enter');
    await expect(listed(page, 'Experiments')).toHaveText(['<i>First</i> try']);
    await reloadWhenStored(page);
    await page.getByRole('link', { name: '<i>First</i> try' }).click();
    await expect(ranked(page, 'english-hasty').nth(1)).toHaveText('67.08');
  });

  await test.step('a backup restores into an empty profile, and a damaged one changes nothing', async () => {
    await openLibrary(page);
    await allStored(page);
    const backup = readFileSync(await downloaded(page, page.getByRole('button', { name: 'Back up' })));

    const before = await storedData(page);
    await emptyProfile(page, host);
    await page.goto(`${host.url}#/library`);
    const restore = (bytes: Uint8Array) =>
      page.getByLabel('Restore a backup').setInputFiles(file('backup.zip', bytes));
    await restore(backup.subarray(0, -40));
    await expect(page.getByRole('alert')).toContainText('cut short');
    expect(Object.values(await storedData(page)).flat()).toEqual([]);
    await restore(backup);
    await expect(page.getByText('Restored 3 files and 1 experiment.')).toBeVisible();
    await expect.poll(() => storedData(page)).toEqual(before);
  });
});

test('deleting a system leaves the rest of its run, deleting gold takes the run, and Undo brings all back', async ({
  page,
}) => {
  await trySample(page);
  await runIsStored(page);
  await openLibrary(page);
  await allStored(page);
  const before = await storedData(page);
  await page.getByRole('button', { name: 'Delete english-hasty.conllu', exact: true }).click();
  await expect(page.getByText('1 experiment keeps its other files')).toBeVisible();
  await expect(listed(page, 'Experiments')).toHaveText(['english-careful.conllu on english-gold.conllu']);
  await page.getByRole('button', { name: 'Delete english-gold.conllu', exact: true }).click();
  await expect(page.getByText('and 1 experiment that used it')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('alert')).toContainText('may have been deleted');
  await openLibrary(page);
  await allStored(page);
  expect(await expectWhole(page)).toMatchObject({ files: [{}], runs: [], reports: [] });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Undo' }).last().click();
  await expect(page.getByText('Put back, but for')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => storedData(page)).toEqual(before);
  await expect(page.getByText('Put back, but for')).toHaveCount(0);

  await test.step('Back leads to the run that has lost a system', async () => {
    await listed(page, 'Experiments').click();
    await openResult(page, 'english-hasty');
    await openLibrary(page);
    await page.getByRole('button', { name: 'Delete english-hasty.conllu' }).click();
    await expect(page.getByText('1 experiment keeps its other files')).toBeVisible();
    await page.goBack();
    await expect(f1(page, 'LAS')).toBeVisible();
    await reloadWhenStored(page);
    await expect(f1(page, 'LAS')).toBeVisible();
    await expect(page.getByText('not stored in this browser')).toBeHidden();
  });
});

test('a file has one name, in the library and in its runs, and namesakes are told apart', async ({
  page,
}) => {
  await choose(page, samplePath('english-gold'), [
    file('out.conllu', sampleText('english-hasty')),
    file('out.conllu', sampleText('english-careful')),
  ]);
  await expect(ranked(page, 'out').nth(1)).toHaveText('67.08');
  await openLibrary(page);
  await expect(listed(page, 'Files').filter({ hasText: /^out\.conllu \(.*, [0-9a-f]{6}\)$/ })).toHaveCount(2);
  await page.getByRole('button', { name: 'Rename english-gold.conllu', exact: true }).click();
  await page.getByLabel('New name').fill('Truth');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: '2 systems on Truth' }).click();
  await page.getByRole('button', { name: 'Options for out (2).conllu' }).click();
  await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill('Careful');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByRole('button', { name: 'Remove Truth' })).toBeVisible();
  await openLibrary(page);
  await reloadWhenStored(page);
  await expect
    .poll(async () => (await listed(page, 'Files').allInnerTexts()).sort())
    .toEqual(['Careful', 'Truth', 'out.conllu']);
  await expect(listed(page, 'Experiments')).toHaveCount(1);
});

test('a backup, a pack and a leaderboard open wherever they are dropped', async ({ page, host }) => {
  const dropOn = async (path: string, name: string) => {
    await page.goto(`${host.url}#/${path}`);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    const dataTransfer = await page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...readFileSync(`tests/fixtures/${name}`)]] as const,
    );
    await page.dispatchEvent('main', 'drop', { dataTransfer });
  };
  await dropOn('library', 'backup-v1-unsound.zip');
  await expect(page.getByText('Restored 3 files and 1 experiment.')).toContainText(
    'which needs polish-system.conllu',
  );
  await dropOn('', 'pack-v1.zip');
  await expect(page.getByRole('table', { name: 'Leaderboard' })).toBeVisible();
  await dropOn('learn', 'leaderboard-v1.json');
  await expect(page.getByText('Several · a published leaderboard, read-only')).toBeVisible();

  // Each deletion asks first, and each can be undone.
  await page.getByRole('link', { name: 'All benchmarks' }).click();
  for (const left of [1, 0]) {
    await page.getByRole('button', { name: 'Delete Sample benchmark' }).first().click();
    await page.getByRole('button', { name: 'Delete it' }).click();
    await expect(page.getByRole('button', { name: 'Undo' })).toHaveCount(2 - left);
  }
  for (let i = 0; i < 2; i++) await page.getByRole('button', { name: 'Undo' }).first().click();
  await expect.poll(() => storedData(page)).toMatchObject({ benchmarks: [{}, {}], submissions: [{}, {}] });
});

test('the Library takes a folder as one gold for each treebank, and a dropped system finds the one with its text', async ({
  page,
}) => {
  await openLibrary(page);
  const treebanks = { 'ud/en.conllu': sampleText('english-gold'), 'ud/pl.conllu': sampleText('polish-gold') };
  await page.getByLabel('Add gold').setInputFiles(file('ud.zip', zipped(treebanks)));
  await expect(listed(page, 'Files')).toHaveCount(2);
  await page.getByLabel('Add gold').setInputFiles(samplePath('chinese-gold'));
  await expect(listed(page, 'Files')).toHaveCount(3);
  await page.getByRole('link', { name: 'Evaluate' }).click();
  await drop(page, { 'mine.conllu': sampleText('polish-system') });
  await expect(page.getByText(/The text matches \S*pl\.conllu/)).toBeVisible();
  await expect(f1(page, 'LAS')).toHaveText('76.79');
});
