import type { Page } from '@playwright/test';
import { tagged } from '../support/conllu.ts';
import { cells, choose, closeDialog, expect, file, openTab, reloadWhenStored, saved, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { chooseSixTeams } from './compare-steps.ts';
import { GENRES } from './shared-task.ts';

const dialog = (page: Page) => page.getByRole('dialog').last();
const format = (page: Page, name: string) =>
  saved(page, dialog(page).getByRole('button', { name, exact: true }));

test('six teams: a figure, a tree and the suspected errors, without leaving the app', async ({ page }) => {
  test.slow();
  await chooseSixTeams(page);
  await page.getByRole('button', { name: 'Error analysis' }).click();
  await expect(
    page.getByRole('group', { name: 'Systems' }).getByRole('checkbox', { checked: true }),
  ).toHaveCount(6);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await page.getByRole('button', { name: 'Save image: LAS recall by arc length' }).click();
  const svg = await format(page, 'SVG');
  // A line through the seven lengths for each team, and every name in full.
  expect(svg.match(/<path d="M(?:[\d.]+,[\d.]+ ){6,7}[\d.]+,[\d.]+" fill="none"/g)).toHaveLength(6);
  for (const text of ['Alder-18', 'organisers-baseline', '11 or more', 'goldlens:'])
    expect(svg).toContain(`>${text}`);
  expect(await format(page, 'TikZ')).toMatch(/\\begin\{tikzpicture\}.*\{Elm-18\}/s);
  expect(await format(page, 'PDF')).toMatch(/^%PDF/);
  await expectAccessible(page, 'dialog');
  await closeDialog(page);

  await page.getByLabel('Group by').selectOption('Prefix of the id');
  await page.getByText('Numbers as a table').click();
  for (const wanted of [false, true]) {
    await page.getByRole('checkbox', { name: 'Elm-18' }).setChecked(wanted);
    await expect(cells(page, 'LAS F1 by prefix of the id', 'email')).toHaveCount(wanted ? 7 : 6);
  }
  await expect(
    page.getByRole('table', { name: 'LAS F1 by prefix of the id' }).getByRole('rowheader'),
  ).toHaveText(GENRES);
  await cells(page, 'LAS F1 by prefix of the id', 'email').last().getByRole('button').click();
  await expect(dialog(page).getByRole('heading')).toHaveText(/^organisers-baseline\. Id prefix email, LAS/);
  await reloadWhenStored(page);
  await page.getByRole('button', { name: 'Save tree' }).first().click();
  expect(await format(page, 'tikz-dependency')).toMatch(/\\begin\{dependency\}.*\\deproot/s);
  await closeDialog(page);
  await closeDialog(page);

  await page.getByRole('button', { name: 'Check the gold' }).click();
  // All teams share the errors of the best: five heads and three tags.
  const suspects = (layer: string) =>
    page.locator('dl > div', { hasText: new RegExp(`^${layer}.*systems vote`, 's') }).getByRole('button');
  await expect(suspects('LAS')).toHaveText('5');
  await expect(suspects('UPOS')).toHaveText('3');
  await expectAccessible(page);
  const csv = await saved(page, page.getByRole('button', { name: 'All suspects' }));
  expect(csv.match(/^UPOS,/gm)).toHaveLength(3);
  await suspects('UPOS').click();
  await expect(dialog(page).getByText(/^3 examples/)).toBeVisible();
  const conllu = await saved(page, page.getByRole('button', { name: 'CoNLL-U of Gold' }));
  expect(conllu.match(/Mark=1/g)).toHaveLength(3);
});

test('a point of a chart opens its errors, with equal answers folded together', async ({ page }) => {
  await choose(page, file('gold.conllu', tagged('Dogs/NOUN bark/VERB', 'Cats/NOUN nap/VERB')), [
    file('a.conllu', tagged('Dogs/NOUN bark/NOUN', 'Cats/NOUN nap/VERB')),
    file('b.conllu', tagged('Dogs/NOUN bark/NOUN', 'Cats/VERB nap/VERB')),
    file('<i>c.conllu', tagged('Dogs/NOUN bark/VERB', 'Cats/X nap/X')),
  ]);
  await expect(page.getByRole('button', { name: 'Export table' })).toBeEnabled();
  await page.getByRole('button', { name: 'Error analysis' }).click();
  await page.getByLabel('Group by').selectOption('UPOS tag');
  await page.getByRole('img', { name: 'UPOS recall by UPOS tag' }).click();
  await expect(dialog(page).getByRole('heading')).toContainText('gold words that the system got wrong');
  await closeDialog(page);
  await cells(page, 'UPOS: right or wrong alone', '<i>c').first().getByRole('button').click();
  await expect(dialog(page).locator('.heading')).toHaveText(['Gold = <i>c', 'a, b']);
  await expectAccessible(page, 'dialog');
});

test('any table is saved as it is sorted, with its signature', async ({ page }) => {
  await choose(
    page,
    file('gold.conllu', tagged('=1/NOUN b/VERB')),
    file('system.conllu', tagged('=1/NOUN b/NOUN')),
  );
  await openTab(page, 'Breakdowns');
  await page.getByRole('button', { name: 'Save table: By sentence' }).click();
  await page.getByRole('radio', { name: 'CSV' }).check();
  expect(await format(page, 'Download')).toMatch(/\r\n1,'=1 b,2,.*50\.00.*goldlens:/s);
});

test('two annotators with some sentences in common are offered their agreement', async ({ page }) => {
  const sentences = (from: number, tag: (i: number) => string) =>
    tagged(
      ...Array.from(
        { length: 30 },
        (_, i) => `${[...'annotated'].join(String(from + i))}/NOUN w${from + i}/${tag(from + i)}`,
      ),
    );
  await choose(
    page,
    file(
      'one.conllu',
      sentences(0, () => 'VERB'),
    ),
    file(
      'two.conllu',
      sentences(20, (i) => (i < 22 ? 'NOUN' : 'VERB')),
    ),
  );
  await page.getByRole('link', { name: 'Measure agreement' }).click();
  // 18 of 20 words agree, and half would by chance: κ = (0.9 − 0.5) / 0.5.
  await expect(cells(page, 'Agreement', 'UPOS')).toHaveText(['90.00', '0.8000', '0.8030', '2']);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'one.conllu VERB, two.conllu NOUN: 2' }).click();
  await expect(dialog(page).getByText('2 examples in 2 sentences')).toBeVisible();
  await expect(dialog(page)).not.toContainText(/gold/i);
});
