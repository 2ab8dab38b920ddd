import { gzipSync } from 'fflate';
import { createTar } from 'nanotar';
import { choose, expect, f1, file, reloadWhenStored, test } from './app.ts';

const GOLD = 'The/DET dog/NOUN barks/VERB loudly/ADV\nIt/PRON sleeps/VERB well/ADV today/NOUN\n';
const GOLD_TAGS = GOLD.trim()
  .split(/\s+/)
  .map((item) => item.split('/'));
/** One tag of eight is wrong. */
const predicted = ([form, tag]: string[]) => (form === 'barks' ? 'NOUN' : tag);

test('a file with gold and prediction is scored alone, and a column can be given another role', async ({
  page,
}) => {
  const rows = GOLD_TAGS.map((word) => `${word.join(' ')} ${predicted(word)}\n`).join('');
  await page.getByLabel('System files').setInputFiles(file('test.tsv', `${rows}\n`));
  await expect(f1(page, 'UPOS')).toHaveText('87.50');
  await expect(page.getByLabel('First sentence of the system file')).toContainText('barks');

  await page.getByRole('button', { name: 'Check the reading' }).last().click();
  await expect(page.getByLabel('Role of column 3')).toHaveValue('tag');
  await page.getByLabel('Role of column 2').selectOption('tag');
  await expect(page.getByLabel('Role of column 3')).toHaveValue('');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(f1(page, 'UPOS')).toHaveText('100.00');
});

test('a refusal for a column opens the editor on it, and one click gives the score', async ({ page }) => {
  await page.getByLabel('Gold file').setInputFiles(file('gold.txt', GOLD));
  const rival = ([form, tag]: string[]) => (form === 'It' || form === 'well' ? 'NOUN' : tag);
  const rows = GOLD_TAGS.map((word) => `${word[0]}\t${predicted(word)}\t${rival(word)}\n`).join('');
  await page.getByLabel('System files').setInputFiles(file('two.tsv', `${rows}\n`));
  await expect(page.getByRole('dialog')).toContainText('could each be the prediction');
  await expect(page.locator('body')).not.toContainText('--system');
  await page.getByRole('button', { name: 'Score column 3 as Tag' }).click();
  await expect(f1(page, 'UPOS')).toHaveText('75.00');
});

test('an unknown layout opens the editor, and the layout outlasts a reload', async ({ page }) => {
  await page.getByLabel('Gold file').setInputFiles(file('gold.txt', GOLD));
  const items = GOLD_TAGS.map((word) => `<<${predicted(word)}~~${word[0]}>>`).join(' ');
  await page.getByLabel('System files').setInputFiles(file('odd.txt', `${items}\n`));
  await page.getByLabel('Shape of one word').fill('<<{tag}~~{form}>>');
  await expect(page.getByLabel('As read')).toContainText('loudly');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(f1(page, 'UPOS')).toHaveText('87.50');
  await reloadWhenStored(page);
  await expect(f1(page, 'UPOS')).toHaveText('87.50');
});

test('a .tgz of one output with its configuration is scored, and the configuration is named', async ({
  page,
}) => {
  const output = GOLD_TAGS.map((word) => `${word[0]}\t${predicted(word)}\n`).join('');
  const archive = createTar([
    { name: 'run/config.json', data: '{"epochs": 3}' },
    { name: 'run/notes.txt', data: 'Try again on Monday .' },
    { name: 'run/out.tsv', data: `${output}\n` },
  ]);
  await choose(page, file('gold.txt', GOLD), file('run.tgz', gzipSync(archive)));
  await expect(f1(page, 'UPOS')).toHaveText('87.50');
  await expect(page.getByRole('list', { name: 'Left out' })).toContainText('run/config.json');
});
