import type { Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { scoring } from '../support/experiments.ts';
import { sampleText, zipped } from '../support/samples.ts';
import {
  act,
  allStored,
  choose,
  closeDialog,
  drop,
  expect,
  f1,
  file,
  folderOnDisk,
  holdScoring,
  openResult,
  OWN_PROFILE,
  paddedSample,
  ranked,
  reloadWhenStored,
  saved,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { expectLeaderboard } from './benchmark-steps.ts';
import { openExport } from './export-steps.ts';
import { listed, openLibrary, openWithQuota, storedData } from './library-steps.ts';
import { DATASETS, TEAMS, annotated, errorsOf, scoresOf, sharedTask } from './shared-task.ts';

const percent = (score: number) => (100 * score).toFixed(2);
const names = (page: Page) => page.getByRole('table', { name: 'Ranking' }).getByRole('rowheader');
const exportButton = (page: Page) => page.getByRole('button', { name: 'Export table' });

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

test('a shared task’s folder gives its table, which reopens from the Library', async ({ page }) => {
  test.slow();
  const held = await holdScoring(page, /Elm/);
  await page.getByLabel('Folder').first().setInputFiles(sharedTask());
  await held.reached();
  await expect(page.getByText(/^Scoring \d+ of 48/)).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await held.release();
  await page.getByRole('button', { name: 'Score again' }).click();
  await expect(exportButton(page)).toBeEnabled();
  for (const metric of ['Words', 'UPOS', 'BLEU', 'UPOS-macro', 'LAS'] as const) {
    await page.getByLabel('Metric').selectOption(metric);
    for (const team of Object.keys(TEAMS)) {
      const scores = DATASETS.map((dataset) => scoresOf(dataset, errorsOf(team, dataset))[metric]);
      await expect(ranked(page, team)).toContainText([...scores, mean(scores)].map(percent));
    }
  }
  // Pooled, it has 8 × 40 wrong heads in 6,120 words.
  await expect(ranked(page, 'Elm-18').last()).toContainText('94.77');
  await expect(names(page).first()).toBeInViewport();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Sort by coral' }).click();
  await ranked(page, 'Dogwood').getByRole('button', { name: '99.86' }).click();
  await expect(f1(page, 'LAS')).toHaveText('99.86');
  await expect(page.locator('dl > div', { hasText: /^UPOS F1/ })).toContainText('94.44');
  await page.goBack();
  await exportButton(page).click();
  expect(await saved(page, page.getByRole('button', { name: 'Download' }))).toMatch(
    /\\midrule\nDogwood & 4 & 95.83 & 95.83 & \\textbf\{99.86\}/,
  );
  await page.getByLabel('Add to Metrics').selectOption('UAS');
  await expect(page.getByLabel('Add to Metrics').locator(':checked')).toHaveText('Add…');
  await page.getByRole('button', { name: 'Move UAS earlier' }).click();
  await page.getByLabel('Systems as columns').check();
  await closeDialog(page);
  await page.getByRole('button', { name: 'Figure' }).click();
  await page.getByText('Numbers as a table').click();
  await expect(page.getByRole('dialog').getByRole('row', { name: /^coral/ })).toContainText('99.86');
  await closeDialog(page);

  await openLibrary(page);
  await reloadWhenStored(page);
  await expect(listed(page, 'Experiments')).toHaveCount(1);
  await listed(page, 'Experiments').click();
  await expect(ranked(page, 'Alder-18')).toContainText(['99.31']);
  await exportButton(page).click();
  await expect(page.getByLabel('Preview')).toHaveValue(/\nData set & UAS & LAS & UAS/);
});

test('seeds give means, deviations and both tests', async ({ page }) => {
  const datasets = DATASETS.slice(0, 2);
  const systems = { large: { tags: 6, heads: [10, 20, 30] }, small: { tags: 12, heads: [30, 40, 50] } };
  const folder = folderOnDisk(
    datasets.flatMap((dataset) => [
      [`gold/${dataset}.conllu`, annotated(dataset)],
      ...Object.entries(systems).flatMap(([name, { tags, heads }]) =>
        heads.map((wrong, i) => [
          `systems/${name}/seed${i + 1}/${dataset}.conllu`,
          annotated(dataset, { tags, heads: wrong }),
        ]),
      ),
    ]),
  );
  await page.locator('[data-role=system]').getByLabel('Folder').setInputFiles(`${folder}/systems`);
  await allStored(page);
  await page.getByLabel('Folder').first().setInputFiles(`${folder}/gold`);
  await expect(exportButton(page)).toBeEnabled();
  // Of 720 words, on each data set and so in the average.
  for (const [metric, large, small] of [
    ['UPOS', '99.17 ± 0.00', '98.33 ± 0.00'],
    ['LAS', '97.22 ± 1.39', '94.44 ± 1.39'],
  ]) {
    await page.getByLabel('Metric').selectOption(metric);
    await expect(ranked(page, 'large')).toContainText([large, large, large]);
    await expect(ranked(page, 'small')).toContainText([small, small, small]);
  }
  await page.getByLabel('Baseline').selectOption('small');
  // Clear on sentences. On runs, t = 20 / √(200 / 3) with 4 degrees of freedom.
  await expect(ranked(page, 'large').nth(-2)).toContainText('+2.78p 0.070');
});

const STUDENTS = Object.fromEntries(
  Array.from({ length: 30 }, (_, i) => [`s${10 + i}/answer.conllu`, scoring('essay', 99 - Math.min(i, 28))]),
);

test('a class’s zip is ranked, corrected, added to, and made a benchmark', async ({ page }) => {
  test.slow();
  await choose(page, file('key.conllu', scoring('essay', 100)), file('class.zip', zipped(STUDENTS)));
  await expect(names(page)).toHaveCount(30);
  await expect(exportButton(page)).toBeEnabled();
  await expect(ranked(page, 's10').nth(1)).toContainText('99.00');
  await expect(names(page).first()).toBeInViewport();
  await expect(page.getByText(/Identical:.*s38.*s39/)).toBeVisible();

  await act(page, 'Correct the pairing');
  await expectAccessible(page, 'dialog');
  await page.getByLabel('Name of s11').fill('s10');
  await page.keyboard.press('Tab');
  await page.getByLabel('Data set of class/s39/answer.conllu').selectOption('Left out');
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(ranked(page, 's10').nth(2)).toContainText('98.50 ± 0.71');

  await drop(page, { 'udpipe_on_gold.conllu': scoring('essay', 40) });
  await expect(ranked(page, 'udpipe_on_gold').nth(2)).toHaveText('40.00');
  await reloadWhenStored(page);
  await expect(names(page)).toHaveCount(29);
  expect((await storedData(page)).runs).toHaveLength(1);

  await page.getByRole('button', { name: 'Make this a benchmark' }).click();
  await expectLeaderboard(page, { s12: { UPOS: '97.00' }, udpipe_on_gold: { UPOS: '40.00' } });
  await page.getByRole('tab', { name: 'Submit' }).click();
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles(file('class.zip', zipped(STUDENTS)));
  await expect(page.getByRole('button', { name: 'Score 30 submissions' })).toBeVisible();
});

/** Tries the sample, whose better system is scored only once the function that this gives is called. */
async function sampleWithCarefulHeld(page: Page) {
  const { release } = await holdScoring(page, /careful/);
  await page.getByRole('button', { name: 'Try a sample' }).click();
  await expect(ranked(page, 'english-hasty').nth(1)).toContainText('67.08');
  await expect(names(page)).toHaveText(['english-careful', 'english-hasty']);
  return release;
}

test('a score keeps its system, its place and the focus when the table is sorted and its lead tested', async ({
  page,
}) => {
  const release = await sampleWithCarefulHeld(page);
  await ranked(page, 'english-hasty').getByRole('button').first().focus();
  const top = async () => (await names(page).first().boundingBox())!.y;
  const before = await top();
  await release();
  await expect(page.getByRole('region', { name: 'Who leads' })).toContainText(
    /english-careful leads english-hasty by 22.30 points on LAS.*is significant/s,
  );
  expect(await top()).toBe(before);
  await page.keyboard.press('Enter');
  await expect(f1(page, 'LAS')).toHaveText('67.08');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'All systems' })).toBeFocused();
});

test('an address that names an output not yet scored shows no other’s result', async ({ page }) => {
  const release = await sampleWithCarefulHeld(page);
  const id = createHash('sha256').update(sampleText('english-careful')).digest('hex').slice(0, 8);
  await page.evaluate((system) => (location.hash += `&system=${system}`), id);
  await expect(page.getByText('english-careful.conllu is not scored yet.')).toBeVisible();
  await expect(f1(page, 'LAS')).toBeHidden();
  await release();
  await expect(f1(page, 'LAS')).toHaveText('89.38');
});

test('an open result keeps its dialog and what is typed there while more scores arrive', async ({ page }) => {
  const release = await sampleWithCarefulHeld(page);
  await ranked(page, 'english-hasty').getByRole('button').first().click();
  await page.getByRole('button', { name: 'Explore errors' }).click();
  await page.getByLabel('Word or lemma').pressSequentially('th');
  await release();
  await expect(page.getByRole('checkbox', { name: 'english-careful' })).toBeVisible();
  await page.keyboard.type('e');
  await expect(page.getByLabel('Word or lemma')).toHaveValue('the');
});

test('all systems are exported together only once all are scored', async ({ page }) => {
  const release = await sampleWithCarefulHeld(page);
  await ranked(page, 'english-hasty').getByRole('button').first().click();
  await openExport(page);
  await expect(page.getByText('This system only.')).toBeVisible();
  await release();
  await page.getByRole('radio', { name: 'All systems' }).check();
  await expect(page.getByLabel('Preview')).toHaveValue(/english-careful.*89\.38/);
});

test('renamed systems keep their rows, and one that is left out shows no other’s result', async ({
  page,
}) => {
  const outputs = ['a', 'b', 'c'].map((name, i) => file(`${name}.conllu`, scoring('essay', 90 - i)));
  await choose(page, file('key.conllu', scoring('essay', 100)), outputs);
  await act(page, 'Correct the pairing');
  await page.getByLabel('Name of a').fill('z');
  await page.keyboard.press('Enter');
  await expect(
    page.getByRole('table', { name: 'Systems' }).getByRole('combobox').first(),
  ).toHaveAccessibleName('Name of z');
  await page.getByRole('button', { name: 'Close' }).click();

  await openResult(page, 'b');
  await expect(f1(page, 'UPOS')).toHaveText('89.00');
  await act(page, 'Correct the pairing');
  await page.getByLabel('Data set of b.conllu').selectOption('Left out');
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByText('b.conllu is left out, so it has no result.')).toBeVisible();
  await expect(f1(page, 'UPOS')).toBeHidden();

  await act(page, 'Correct the pairing');
  await page.getByLabel('Data set of c.conllu').selectOption('Left out');
  await expect(page.getByLabel('Name of c')).toBeHidden();
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByText('b.conllu is left out, so it has no result.')).toBeVisible();
  await page.getByRole('button', { name: 'All systems' }).click();
  await expect(f1(page, 'UPOS')).toHaveText('90.00');
});

test('where the files do not fit in storage, the reports are kept', OWN_PROFILE, async ({ page, host }) => {
  await openWithQuota(page, host.url, 6e6);
  const [gold, ...systems] = ['gold', 'hasty', 'careful'].map((name) => paddedSample(`english-${name}`, 3));
  await choose(page, gold, systems);
  await expect(page.getByText('only the reports are kept')).toBeVisible();
  await expect(exportButton(page)).toBeEnabled();
  await reloadWhenStored(page);
  await openResult(page, 'english-hasty');
  await expect(f1(page, 'LAS')).toHaveText('67.08');
});
