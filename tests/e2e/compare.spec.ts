import { readFileSync } from 'node:fs';
import { tagged } from '../support/conllu.ts';
import {
  cells,
  choose,
  closeDialog,
  downloaded,
  expect,
  f1,
  file,
  openResult,
  openTab,
  ranked,
  reloadWhenStored,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { choosePair, chooseSixTeams, openComparison, openOnlyRight, verdict } from './compare-steps.ts';
import { exportAs, exportLatex, openExport } from './export-steps.ts';

test('six teams: one real gain, one that is not, and the sentences behind it', async ({ page }) => {
  test.slow();
  await chooseSixTeams(page);
  await openComparison(page);
  await page.getByLabel('Rank by').selectOption('UPOS');
  // 717 of 720 tags, and 715 heads.
  await expect(ranked(page, 'Alder-18').nth(1)).toHaveText(/99\.58\s*, best/);

  await choosePair(page, 'Birch-Future', 'Alder-18');
  await expect(verdict(page)).toContainText('Birch-Future and Alder-18 do not differ significantly on UPOS');
  await choosePair(page, 'Alder-18', 'Cedar-18');
  await expect(verdict(page)).toContainText('Alder-18 is significantly better than Cedar-18 on UPOS');
  await expect(page.getByText('not corrected for multiple comparisons')).toBeVisible();

  const dialog = await openOnlyRight(page, 'A');
  await expect(dialog.getByRole('article').first()).toContainText(/Gold.*Alder-18.*Cedar-18/s);
  await dialog.getByRole('button', { name: 'Next' }).click();
  await expect(dialog.getByText('Page 2 of')).toBeVisible();
  await reloadWhenStored(page);
  await expect(dialog.getByText('Page 2 of')).toBeVisible();
  await expectAccessible(page, 'dialog');

  await closeDialog(page);
  expect(await exportLatex(page, false)).toMatch(/\\toprule.*Alder-18[^\n]*99\.58[^\n]*99\.31.*goldlens:/s);

  const exporting = await openExport(page);
  await exporting.getByRole('combobox', { name: 'Table' }).selectOption('Scores with 95% intervals');
  const [name, ...figures] = (await exportAs(page, 'CSV')).split('\r\n')[1].split(',');
  expect(name).toBe('Alder-18');
  // Three of 60 sentences have an error. By the binomial distribution, 95% of resamples have from none to 6 or 7.
  [99.58, 99.1, 100].forEach((value, i) => expect(Math.abs(Number(figures[i]) - value)).toBeLessThan(0.1));
  await expectAccessible(page, 'dialog');
});

test('a comparison of four systems, of which two have scores', async ({ page }) => {
  test.slow();
  await choose(page, file('gold.conllu', tagged('Dogs/NOUN bark/VERB', 'Cats/NOUN nap/VERB')), [
    file('good', tagged('Dogs/NOUN bark/VERB', 'Cats/NOUN nap/NOUN')),
    file('<b>poor', tagged('Dogs/VERB bark/NOUN', 'Cats/VERB nap/VERB')),
    file('untagged', tagged('Dogs bark', 'Cats nap')),
    file('unrelated', tagged('Something/X else/X entirely/X')),
  ]);
  await openComparison(page);

  await test.step('missing layers and refusals are named', async () => {
    await page.getByLabel('Rank by').selectOption('UPOS');
    await expect(ranked(page, 'good').nth(1)).toHaveText(/75.00\s*, best/);
    await expect(ranked(page, '<b>poor').nth(1)).toHaveText('25.00');
    await expect(ranked(page, 'untagged').nth(1)).toHaveText('not predicted');
    await expect(ranked(page, 'unrelated').nth(1)).toHaveText('refused');
    await expectAccessible(page);
  });

  await test.step('the resamples and the seed survive a reload, and a chart saves as a PNG', async () => {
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
    await closeDialog(page);
  });

  await test.step('counts open their examples', async () => {
    await cells(page, 'Gains and losses', 'NOUN').nth(1).getByRole('button', { name: '2' }).click();
    await expect(page.getByText('2 examples in 2 sentences')).toBeVisible();
    await page.goBack();
    await openResult(page, '<b>poor');
    await f1(page, 'UPOS').getByRole('button').click();
    await expect(page.getByRole('dialog').getByText('3 examples in 2 sentences')).toBeVisible();
  });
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
