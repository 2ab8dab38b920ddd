import type { Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { inFolder } from '../support/command.ts';
import { REFERENCE, referenceFiles, scoring } from '../support/experiments.ts';
import { sampleText, zipped } from '../support/samples.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import {
  act,
  choose,
  drop,
  expect,
  f1,
  file,
  fileOnDisk,
  openResult,
  ranked,
  reloadWhenStored,
  saved,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { expectLeaderboard } from './benchmark-steps.ts';
import { openExport } from './export-steps.ts';
import { listed, openLibrary, storedData } from './library-steps.ts';

const percent = (score: number) => (100 * score).toFixed(2);
const cellText = ({ mean, sd }) => percent(mean) + (sd === null ? '' : ` ± ${percent(sd)}`);
const names = (page: Page) => page.getByRole('table', { name: 'Ranking' }).getByRole('rowheader');
const exportButton = (page: Page) => page.getByRole('button', { name: 'Export table' });

async function expectScores(page: Page, { systems, datasets }) {
  await expect(exportButton(page)).toBeEnabled({ timeout: 60_000 });
  for (const metric of Object.keys(Object.values(systems)[0].macro).toSorted(
    (a, b) => +(a === 'LAS') - +(b === 'LAS'),
  )) {
    await page.getByLabel('Metric').selectOption(metric);
    for (const [name, { macro, datasets: scores }] of Object.entries(systems))
      await expect(ranked(page, name)).toContainText(
        [...datasets.map((each) => scores[each]), macro].map((all) => cellText(all[metric])),
      );
  }
}

test('a shared task’s folder gives its table, which reopens from the Library', async ({ page }) => {
  test.skip(!hasShared);
  test.slow();
  await page.getByLabel('Folder').first().setInputFiles(sharedPath('data/conll18'));
  await page.getByText(/^Scoring \d+ of 48/).waitFor({ timeout: 60_000 });
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Score again' }).click();
  await expectScores(page, REFERENCE.experiments[0]);
  await expect(ranked(page, 'HIT-SCIR-18').last()).toContainText('73.35');
  await expect(names(page).first()).toBeInViewport();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Sort by he_htb' }).click();
  await ranked(page, 'Stanford-18').getByRole('button', { name: '76.09' }).click();
  await expect(f1(page, 'LAS')).toHaveText('76.09');
  await expect(page.locator('dl > div', { hasText: /^Words F1/ })).toContainText('93.98');
  await page.goBack();
  await exportButton(page).click();
  expect(await saved(page, page.getByRole('button', { name: 'Download' }))).toMatch(
    /\\midrule\nStanford-18 & 4 & 83.87 & 50.14 & \\textbf\{76.09\}/,
  );
  await page.getByLabel('Add to Metrics').selectOption('UAS');
  await expect(page.getByLabel('Add to Metrics').locator(':checked')).toHaveText('Add…');
  await page.getByRole('button', { name: 'Move UAS earlier' }).click();
  await page.getByLabel('Systems as columns').check();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Figure' }).click();
  await page.getByText('Numbers as a table').click();
  await expect(page.getByRole('dialog').getByRole('row', { name: /^he_htb/ })).toContainText('76.09');
  await page.keyboard.press('Escape');

  await openLibrary(page);
  await reloadWhenStored(page);
  await expect(listed(page, 'Experiments')).toHaveCount(1);
  await listed(page, 'Experiments').click();
  await expect(ranked(page, 'HIT-SCIR-18')).toContainText(['70.69']);
  await exportButton(page).click();
  await expect(page.getByLabel('Preview')).toHaveValue(/\nData set & UAS & LAS & UAS/);
});

test('seeds give means, deviations and both tests', async ({ page }) => {
  test.skip(!hasShared);
  test.slow();
  const experiment = REFERENCE.experiments[1];
  await inFolder(referenceFiles(experiment), async (folder) => {
    await page.locator('[data-role=system]').getByLabel('Folder').setInputFiles(`${folder}/systems`);
    await page.getByLabel('Folder').first().setInputFiles(`${folder}/gold`);
    await expectScores(page, experiment);
  });
  await page.getByLabel('Baseline').selectOption('small');
  const { difference, pRuns } = experiment.tests.find(({ metric }) => metric === 'LAS');
  await expect(ranked(page, 'large').nth(-2)).toContainText(`+${percent(difference)}p ${pRuns.toFixed(3)}`);
});

const STUDENTS = Object.fromEntries(
  Array.from({ length: 30 }, (_, i) => [`s${10 + i}/answer.conllu`, scoring('essay', 99 - Math.min(i, 28))]),
);

test('a class’s zip is ranked, corrected, added to, and made a benchmark', async ({ page }) => {
  await choose(page, file('key.conllu', scoring('essay', 100)), file('class.zip', zipped(STUDENTS)));
  await expect(names(page)).toHaveCount(30);
  await expect(ranked(page, 's10').nth(1)).toContainText('99.00');
  await expect(names(page).first()).toBeInViewport();
  await expect(page.getByText(/Identical:.*s38.*s39/)).toBeVisible();

  await act(page, 'Correct the pairing');
  await expectAccessible(page);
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
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => (window.release = resolve));
    Worker.prototype.postMessage = function (...args) {
      const isHeld =
        args[0].path?.[0] === 'scorePair' && /careful/.test(args[0].argumentList[0].value.system.ref.name);
      if (isHeld) released.then(() => postMessage.apply(this, args));
      else postMessage.apply(this, args);
    };
  });
  await page.getByRole('button', { name: 'Try a sample' }).click();
  await expect(ranked(page, 'english-hasty').nth(1)).toContainText('67.08');
  await expect(names(page)).toHaveText(['english-careful', 'english-hasty']);
  return () => page.evaluate(() => window.release());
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

test('where the files do not fit in storage, the reports are kept', async ({ page, context, host }) => {
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(host.url).origin, quotaSize: 6e6 });
  await page.reload();
  const bulky = (name: string) =>
    fileOnDisk(`${name}.conllu`, `# ${'x'.repeat(98)}\n`.repeat(30_000) + sampleText(`english-${name}`));
  await choose(page, bulky('gold'), [bulky('hasty'), bulky('careful')]);
  await expect(page.getByText('only the reports are kept')).toBeVisible();
  await expect(exportButton(page)).toBeEnabled();
  await reloadWhenStored(page);
  await openResult(page, 'hasty');
  await expect(f1(page, 'LAS')).toHaveText('67.08');
});
