import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { tagged } from '../support/conllu.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { cells, choose, expect, file, openTab, reloadWhenStored, saved, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { chooseEnglishSystems } from './compare-steps.ts';

const dialog = (page: Page) => page.getByRole('dialog').last();
const format = (page: Page, name: string) =>
  saved(page, dialog(page).getByRole('button', { name, exact: true }));

test('six teams: a figure, a tree and the suspected errors, without leaving the app', async ({ page }) => {
  test.skip(!hasShared);
  await chooseEnglishSystems(page);
  await page.getByRole('button', { name: 'Error analysis' }).click();
  await expect(
    page.getByRole('group', { name: 'Systems' }).getByRole('checkbox', { checked: true }),
  ).toHaveCount(6);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await page.getByRole('button', { name: 'Save image: LAS recall by arc length' }).click();
  const svg = await format(page, 'SVG');
  // A line through the seven lengths for each team, and every name in full.
  expect(svg.match(/<path d="M(?:[\d.]+,[\d.]+ ){6,7}[\d.]+,[\d.]+" fill="none"/g)).toHaveLength(6);
  for (const text of ['HIT-SCIR-18', 'conll18-baseline', '11 or more', 'goldlens:'])
    expect(svg).toContain(`>${text}`);
  expect(await format(page, 'TikZ')).toMatch(/\\begin\{tikzpicture\}.*\{Uppsala-18\}/s);
  expect(await format(page, 'PDF')).toMatch(/^%PDF/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.getByLabel('Group by').selectOption('Prefix of the id');
  await page.getByText('Numbers as a table').click();
  for (const wanted of [false, true]) {
    await page.getByRole('checkbox', { name: 'Uppsala-18' }).setChecked(wanted);
    await expect(cells(page, 'LAS F1 by prefix of the id', 'email')).toHaveCount(wanted ? 7 : 6);
  }
  await expect(
    page.getByRole('table', { name: 'LAS F1 by prefix of the id' }).getByRole('rowheader'),
  ).toHaveText(['email', 'reviews', 'answers', 'weblog', 'newsgroup']);
  await cells(page, 'LAS F1 by prefix of the id', 'email').last().getByRole('button').click();
  await expect(dialog(page).getByRole('heading')).toHaveText(/^HUJI\. Id prefix email, LAS/);
  await reloadWhenStored(page);
  await page.getByRole('button', { name: 'Save tree' }).first().click({ timeout: 40_000 });
  expect(await format(page, 'tikz-dependency')).toMatch(/\\begin\{dependency\}.*\\deproot/s);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Check the gold' }).click();
  // By ../shared/expected/analysis.json.
  await expect(page.getByRole('button', { name: '574', exact: true })).toBeVisible();
  await expectAccessible(page);
  const csv = await saved(page, page.getByRole('button', { name: 'All suspects' }));
  expect(csv.match(/^UPOS,/gm)).toHaveLength(303);
  await page.getByRole('button', { name: '303', exact: true }).click();
  await expect(dialog(page).getByText(/^303 examples/)).toBeVisible();
  const conllu = await saved(page, page.getByRole('button', { name: 'CoNLL-U of Gold' }));
  expect(conllu.match(/Mark=1/g)).toHaveLength(303);
});

test('a point of a chart opens its errors, with equal answers folded together', async ({ page }) => {
  await choose(page, file('gold.conllu', tagged('Dogs/NOUN bark/VERB', 'Cats/NOUN nap/VERB')), [
    file('a.conllu', tagged('Dogs/NOUN bark/NOUN', 'Cats/NOUN nap/VERB')),
    file('b.conllu', tagged('Dogs/NOUN bark/NOUN', 'Cats/VERB nap/VERB')),
    file('<i>c.conllu', tagged('Dogs/NOUN bark/VERB', 'Cats/X nap/X')),
  ]);
  await page.getByRole('button', { name: 'Error analysis' }).click();
  await page.getByLabel('Group by').selectOption('UPOS tag');
  await page.getByRole('img', { name: 'UPOS recall by UPOS tag' }).click();
  await expect(dialog(page).getByRole('heading')).toContainText('gold words that the system got wrong');
  await page.keyboard.press('Escape');
  await cells(page, 'UPOS: right or wrong alone', '<i>c').first().getByRole('button').click();
  await expect(dialog(page).locator('.heading')).toHaveText(['Gold = <i>c', 'a, b']);
  await expectAccessible(page);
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

test('the scores without punctuation stand apart from the official table', async ({ page }) => {
  test.skip(!hasShared);
  const [{ gold, system, report }] = JSON.parse(
    readFileSync(sharedPath('expected/analysis.json'), 'utf8'),
  ).withoutPunctuation;
  await choose(page, sharedPath(gold), sharedPath(system));
  const { correct, gold: words } = report.withoutPunctuation.LAS;
  await expect(cells(page, 'Without punctuation', 'LAS without punctuation')).toHaveText([
    correct.toLocaleString('en'),
    words.toLocaleString('en'),
    ((100 * correct) / words).toFixed(2),
  ]);
});
