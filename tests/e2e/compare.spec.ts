import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { tagged } from '../support/conllu.ts';
import { hasShared } from '../support/shared.ts';
import {
  cells,
  choose,
  downloaded,
  expect,
  ranked,
  f1,
  file,
  openResult,
  openTab,
  reloadWhenStored,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { chooseEnglishSystems, choosePair, openComparison, openOnlyRight, verdict } from './compare-steps.ts';
import { exportAs, exportLatex, openExport } from './export-steps.ts';

test('six English systems: one real gain, one that is not, and the sentences behind it', async ({ page }) => {
  test.skip(!hasShared);
  test.slow();
  await chooseEnglishSystems(page);
  await openComparison(page);
  await page.getByLabel('Rank by').selectOption('UPOS');
  await expect(ranked(page, 'HIT-SCIR-18').nth(1)).toHaveText(/95\.64\s*, best/);

  await choosePair(page, 'Stanford-18', 'UDPipe-Future');
  await expect(verdict(page)).toContainText(
    'Stanford-18 and UDPipe-Future do not differ significantly on UPOS',
  );
  await choosePair(page, 'HIT-SCIR-18', 'Uppsala-18');
  await expect(verdict(page)).toContainText('HIT-SCIR-18 is significantly better than Uppsala-18 on UPOS');
  await expect(page.getByText('not corrected for multiple comparisons')).toBeVisible();

  const dialog = await openOnlyRight(page, 'A');
  await expect(dialog.getByRole('article').first()).toContainText(/Gold.*HIT-SCIR-18.*Uppsala-18/s);
  await dialog.getByRole('button', { name: 'Next' }).click();
  await expect(dialog.getByText('Page 2 of')).toBeVisible();
  await reloadWhenStored(page);
  await expect(dialog.getByText('Page 2 of')).toBeVisible({ timeout: 30_000 });
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  expect(await exportLatex(page, false)).toMatch(
    /\\toprule.*HIT-SCIR-18[^\n]*95\.64[^\n]*84\.57.*goldlens:/s,
  );

  const exporting = await openExport(page);
  await exporting.getByRole('combobox', { name: 'Table' }).selectOption('Scores with 95% intervals');
  const [name, ...figures] = (await exportAs(page, 'CSV')).split('\r\n')[1].split(',');
  expect(name).toBe('HIT-SCIR-18');
  // By ../shared/expected/bootstrap.json, which has twenty times the resamples.
  [95.64, 95.292, 95.973].forEach((value, i) =>
    expect(Math.abs(Number(figures[i]) - value)).toBeLessThan(0.1),
  );
  await expectAccessible(page);
});

async function compareToys(page: Page) {
  await choose(page, file('gold.conllu', tagged('Dogs/NOUN bark/VERB', 'Cats/NOUN nap/VERB')), [
    file('good', tagged('Dogs/NOUN bark/VERB', 'Cats/NOUN nap/NOUN')),
    file('<b>poor', tagged('Dogs/VERB bark/NOUN', 'Cats/VERB nap/VERB')),
    file('untagged', tagged('Dogs bark', 'Cats nap')),
    file('unrelated', tagged('Something/X else/X entirely/X')),
  ]);
  await openComparison(page);
}

test('missing layers and refusals are named, and counts open their examples', async ({ page }) => {
  await compareToys(page);
  await page.getByLabel('Rank by').selectOption('UPOS');
  await expect(ranked(page, 'good').nth(1)).toHaveText(/75.00\s*, best/);
  await expect(ranked(page, '<b>poor').nth(1)).toHaveText('25.00');
  await expect(ranked(page, 'untagged').nth(1)).toHaveText('not predicted');
  await expect(ranked(page, 'unrelated').nth(1)).toHaveText('refused');
  await expectAccessible(page);

  await cells(page, 'Gains and losses', 'NOUN').nth(1).getByRole('button', { name: '2' }).click();
  await expect(page.getByText('2 examples in 2 sentences')).toBeVisible();
  await page.goBack();
  await openResult(page, '<b>poor');
  await f1(page, 'UPOS').getByRole('button').click();
  await expect(page.getByRole('dialog').getByText('3 examples in 2 sentences')).toBeVisible();
});

test('the resamples and the seed survive a reload, and a chart saves as a PNG', async ({ page }) => {
  await compareToys(page);
  await page.getByLabel('Resamples', { exact: true }).fill('500');
  await page.getByLabel('Seed', { exact: true }).fill('7');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Permutation test; 500 resamples, seed 7')).toBeVisible();
  const tests = page.getByRole('table', { name: 'Paired p-values' });
  const before = await tests.textContent();
  await reloadWhenStored(page);
  await expect(page.getByText('Permutation test; 500 resamples, seed 7')).toBeVisible();
  await expect.poll(() => tests.textContent()).toBe(before);

  await page.getByRole('button', { name: 'Save image: UPOS with 95% intervals' }).click();
  const image = await downloaded(page, page.getByRole('button', { name: 'PNG' }));
  expect(readFileSync(image).toString('latin1', 1, 4)).toBe('PNG');
});

test('the system shown and the comparison outlast changes to the list, and a map is one system’s', async ({
  page,
}) => {
  const system = (name: string, tags: string) =>
    file(name, tagged(['a', 'b', 'c', 'd'].map((form, i) => `${form}/${tags.split(' ')[i]}`).join(' ')));
  await choose(page, system('gold.conllu', 'NOUN VERB ADJ DET'), [
    system('first', 'NOUN X X X'),
    system('second', 'NOUN VERB X X'),
    system('penn', 'NN VBZ JJ SYM'),
    system('last', 'NOUN VERB ADJ X'),
  ]);
  await openResult(page, 'penn');
  await openTab(page, 'Problems');
  await page.getByRole('button', { name: 'Map Penn Treebank tags' }).click();
  await page.getByRole('button', { name: 'Show the files' }).click();
  await expect(page.getByRole('button', { name: 'labels mapped' })).toHaveCount(1);
  await page.getByRole('button', { name: 'Remove first' }).click();
  await expect(page.getByRole('radio', { name: 'first' })).toBeHidden();
  await expect(page.getByRole('radio', { name: 'penn' })).toBeChecked();
  await page.getByRole('button', { name: 'All systems' }).click();
  await expect(ranked(page, 'penn').nth(1)).toHaveText(/75.00\s*, best/);
  await openComparison(page);
  await page.getByRole('combobox', { name: 'Metric' }).first().selectOption('Words');
  await choosePair(page, 'last', 'second');
  await page.getByLabel('System files').setInputFiles(system('added', 'X X X X'));
  await page.getByRole('button', { name: 'Options for last' }).click();
  await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill('final');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(verdict(page)).toContainText('final and second do not differ significantly on Words');
});
