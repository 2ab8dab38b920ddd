import type { Page } from '@playwright/test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { tagged } from '../support/conllu.ts';
import { cells, downloaded, expect, file, reloadWhenStored, test } from './app.ts';
import { expectAccessible } from './axe.ts';

const PARAGRAPHS = Array.from({ length: 100 }, (_, i) => {
  const sentence = tagged(`w${i}/NOUN${' and/CCONJ'.repeat(i % 23)}`);
  return `# newpar id = p${i}\n# genre = ${i < 70 ? 'news' : '<b>law</b>'}\n${sentence}${sentence}`;
});
const CORPUS = file('corpus.conllu', PARAGRAPHS.join(''));

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const pick = (page: Page, picked: typeof CORPUS) =>
  page.getByLabel('Choose files or a zip').setInputFiles(picked);

async function splitAndDownload(page: Page) {
  await button(page, 'Split').click();
  const zip = unzipSync(readFileSync(await downloaded(page, button(page, 'Download'))));
  return Object.fromEntries(Object.entries(zip).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

test.beforeEach(({ page, host }) => page.goto(`${host.url}#/benchmarks/split`));

test('the download holds each paragraph once, and repeats for a seed', async ({ page }) => {
  await pick(page, CORPUS);
  const first = await splitAndDownload(page);
  expect(Object.keys(first)).toEqual(['train.conllu', 'dev.conllu', 'test.conllu']);
  const parts = Object.values(first).map((text) => text.split(/(?=# newpar)/));
  expect(parts.map((part) => part.length)).toEqual([80, 10, 10]);
  expect(parts.flat().sort()).toEqual(PARAGRAPHS.toSorted());
  await expect(cells(page, 'Sizes of the parts', 'dev').nth(1)).toHaveText('20');

  await page.getByLabel('Seed').fill('2');
  await expect(button(page, 'Download')).toHaveCount(0);
  expect(await splitAndDownload(page)).not.toEqual(first);
  await page.getByLabel('Seed').fill('1');
  expect(await splitAndDownload(page)).toEqual(first);
});

test('types come from a comment or from folders', async ({ page }) => {
  const zip = zipSync({
    'all/early/a.conllu': strToU8(PARAGRAPHS.slice(0, 40).join('')),
    'all/late/a.conllu': strToU8(PARAGRAPHS.slice(40).join('')),
  });
  await pick(page, file('all.zip', zip));
  await page.getByRole('radio', { name: 'By type' }).check();
  await button(page, 'Split').click();
  await expect(cells(page, 'Paragraphs by type', '<b>law</b>')).toHaveText(['24', '3', '3']);
  await expectAccessible(page);

  await page.getByLabel('Comment key').fill('topic');
  await button(page, 'Split').click();
  await expect(page.getByRole('alert')).toContainText('No sentence has a comment “# topic = …”');

  await page.getByLabel('Type from').selectOption('folder');
  await button(page, 'Split').click();
  await expect(cells(page, 'Paragraphs by type', 'early')).toHaveText(['32', '4', '4']);
});

test('making a benchmark stores dev and test, and a stored file can be split', async ({ page, host }) => {
  await pick(page, CORPUS);
  await button(page, 'Split').click();
  await button(page, 'Make a benchmark').click();
  await expect(page.getByRole('heading', { name: 'Split a corpus' })).toHaveCount(0);

  await page.goto(`${host.url}#/benchmarks/split`);
  await reloadWhenStored(page);
  await expect(page.getByLabel('Stored file')).toContainText('corpus-byName-dev.conllu');
  await page.getByLabel('Stored file').selectOption({ label: 'corpus-byName-test.conllu' });
  await button(page, 'Split').click();
  await expect(cells(page, 'Sizes of the parts', 'train').first()).toHaveText('8');
});
