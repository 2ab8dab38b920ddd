import { createHash } from 'node:crypto';
import { zipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { tagged } from '../support/conllu.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import {
  act,
  allStored,
  cells,
  choose,
  expect,
  f1,
  file,
  openTab,
  reloadWhenStored,
  samplePath,
  sampleText,
  saved,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { openLibrary } from './library-steps.ts';

const sampleBytes = (name: string) => Buffer.from(sampleText(name));

test('a chat model’s answer is scored, flagged, and its differences shown side by side', async ({ page }) => {
  test.skip(!hasShared, 'needs ../shared');
  const folder = sharedPath('data/cases/chat-model-answer');
  await choose(page, `${folder}/gold.conllu`, `${folder}/system.txt`);
  await expect(page.getByText('Unofficial: the texts differ and a tree is broken.')).toBeVisible();
  // 9 of 11 words on each side.
  await expect(f1(page, 'LAS')).toHaveText('81.82');
  await page.getByRole('button', { name: 'See the problems' }).click();
  await expect(page.getByRole('article').filter({ hasText: 'rewrote' }).locator('mark')).toHaveText([
    'pebbles',
    'stones',
  ]);
  await expect(page.getByRole('article').filter({ hasText: 'code fence' })).toContainText(
    'Here is the annotation',
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: 'See the sentences' }).click();
  await expect(page.getByRole('dialog').getByRole('article')).toHaveText([/The kettle hums/]);
});

test('tokenized text is scored, and character BLEU can be traced', async ({ page }) => {
  test.skip(!hasShared, 'needs ../shared');
  await choose(page, sharedPath('data/kurdish/kmr/gold.txt'), sharedPath('data/kurdish/kmr/klpt.txt'));
  await openTab(page, 'Tokenization');
  await expect(cells(page, 'BLEU by order', 'BLEU-4').first()).toHaveText('58.45');
  await page.getByText('BLEU over characters').click();
  await expect(page.getByText('Character-level BLEU is 86.89')).toBeVisible();
});

test('a legacy encoding is chosen with a preview', async ({ page }) => {
  const gold = tagged('łąka/NOUN śpi/VERB');
  await choose(
    page,
    file('gold.conllu', gold),
    file('old.conllu', Buffer.from(gold.replace('łą', '\xb3\xb9').replace('ś', '\x9c'), 'latin1')),
  );
  await page.getByRole('button', { name: 'Choose the encoding' }).click();
  await page.getByLabel('Encoding').selectOption('windows-1250');
  await expect(page.getByText('Preview: łąka śpi')).toBeVisible();
  await expectAccessible(page, 'dialog');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(f1(page, 'UPOS')).toHaveText('100.00');
  await reloadWhenStored(page);
  await expect(f1(page, 'UPOS')).toHaveText('100.00');
  // The library reads it the same way: only then can it count its words.
  await openLibrary(page);
  await expect(
    page
      .getByRole('list', { name: 'Files' })
      .getByRole('listitem')
      .filter({ hasText: /\bold\.conllu/ }),
  ).toContainText('2 words');
});

test('the detected format is shown and can be changed', async ({ page }) => {
  const text = 'An/DT ox/NN ran/VBD\n';
  await choose(page, file('gold.txt', text), file('system.txt', text));
  await expect(f1(page, 'XPOS')).toHaveText('100.00');
  await page.getByRole('button', { name: 'word/TAG' }).last().click();
  await page.getByRole('dialog').getByLabel('Format').selectOption('text');
  await page.getByRole('button', { name: 'Apply' }).click();
  // Gold follows, since only as plain text does it have the same words.
  await expect(page.getByText('this one was read as Tokenized text')).toBeVisible();
  await expect(f1(page, 'Words')).toHaveText('100.00');
});

test('labels are fixed only on request: by case, by the Penn map, or by a file', async ({ page }) => {
  await choose(
    page,
    file('gold.conllu', tagged('a/NOUN b/VERB c/ADJ d/DET')),
    file('system.conllu', tagged('a/noun b/VBZ c/A d/DET')),
  );
  await expect(f1(page, 'UPOS')).toHaveText('25.00');
  const headline = page
    .getByRole('region', { name: 'Summary' })
    .locator('div', { hasText: /^UPOS F1/ })
    .last();
  await openTab(page, 'Problems');
  await page.getByRole('button', { name: 'Fix the letter case' }).click();
  await expect(headline).toContainText('50.00');
  await page.getByRole('button', { name: 'Map Penn Treebank tags' }).click();
  await expect(headline).toContainText('75.00');
  await page.getByRole('button', { name: 'Remove the map' }).click();
  await page.getByLabel('Load a label map').setInputFiles(file('map.tsv', 'VBZ\n'));
  await expect(page.getByRole('alert')).toContainText('line 1');
  await page.getByLabel('Load a label map').setInputFiles(file('map.tsv', 'VBZ\tVERB\nA\tADJ\n'));
  await expect(headline).toContainText('100.00');
});

test('a zip of gold and systems is unpacked and given roles, and a damaged one is named', async ({
  page,
}) => {
  const zip = zipSync({
    'a-output.conllu.gz': gzipSync(sampleBytes('english-hasty')),
    'gold.conllu': sampleBytes('english-gold'),
    'README.md': Buffer.from('Notes'),
  });
  await page.getByLabel('Gold file').setInputFiles(file('cut.zip', zip.subarray(0, 900)));
  await expect(page.getByRole('alert')).toContainText('cut.zip: This archive is damaged');
  await page.getByLabel('Gold file').setInputFiles(file('all.zip', zip));
  await expect(f1(page, 'LAS')).toHaveText('67.08');
});

test('a folder of different texts can be taken as one corpus', async ({ page }, testInfo) => {
  for (const [index, role] of ['gold', 'system'].entries()) {
    const folder = testInfo.outputPath(`${role}-set`);
    mkdirSync(folder, { recursive: true });
    for (const language of ['polish', 'chinese'])
      writeFileSync(`${folder}/${language}.conllu`, readFileSync(samplePath(`${language}-${role}`)));
    await page.getByLabel('Folder').nth(index).setInputFiles(folder);
    await allStored(page);
  }
  await act(page, 'Take as one corpus');
  await page.getByLabel('Counts').check();
  await expect(cells(page, 'Metrics', 'Sentences')).toHaveText(['12', '12', '12', '']);
  // As in the command: the checksum of the files' contents, in the order of their names.
  const contents = ['chinese', 'polish'].map((language) => sampleText(`${language}-gold`)).join('');
  await expect(
    page.getByText(`gold:${createHash('sha256').update(contents).digest('hex').slice(0, 16)}`),
  ).toBeVisible();
});

test('any file can be saved as CoNLL-U or raw text', async ({ page }) => {
  await page
    .getByLabel('Gold file')
    .setInputFiles(file('tags.json', '[[["Otters", "NOUN"], ["nap", "VERB"]]]'));
  await page.getByRole('button', { name: 'Options for tags.json' }).click();
  expect(await saved(page, page.getByRole('dialog').getByRole('button', { name: 'CoNLL-U' }))).toContain(
    '2\tnap\t_\tVERB\t',
  );
  expect(await saved(page, page.getByRole('button', { name: 'Raw text' }))).toBe('Otters nap\n');
  await expect(page.getByText('records no spacing')).toBeVisible();
});
