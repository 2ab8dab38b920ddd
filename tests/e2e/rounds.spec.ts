import { allStored, choose, drop, expect, f1, file, ranked, sampleText, test } from './app.ts';

const [GOLD, CAREFUL, HASTY] = ['gold', 'careful', 'hasty'].map((name) => sampleText(`english-${name}`));

test('a broken gold is blamed, and a file that is dropped again replaces its namesake until that is undone', async ({
  page,
}) => {
  const broken = GOLD.replace(/^(3(\t[^\t]*){5}\t)[^\t]*/m, '$1x');
  await choose(page, file('en.conllu', broken), [file('a.conllu', CAREFUL), file('b.conllu', HASTY)]);
  await expect(page.getByText('The gold en.conllu cannot be read')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Ranking' })).toBeHidden();

  await drop(page, { 'en.conllu': GOLD });
  await expect(ranked(page, 'b')).toContainText(['67.08']);
  await drop(page, { 'b.conllu': CAREFUL });
  await expect(ranked(page, 'b')).toContainText(['89.38']);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(ranked(page, 'b')).toContainText(['67.08']);

  await page.getByLabel('Rank by').selectOption('UPOS');
  await page.getByLabel('Baseline').selectOption('a');
  await drop(page, { 'en.conllu': GOLD.replace('\tNOUN\t', '\tX\t') });
  await expect(page.getByText('Replaced en.conllu')).toBeVisible();
  await expect(page.getByLabel('Rank by')).toHaveValue('UPOS');
  await expect(page.getByLabel('Baseline')).toHaveValue('a');
});

test('a gold keeps the reading that was set for it, and is found by it', async ({ page, host }) => {
  const utf16 = file('corpus.conllu', Buffer.from(sampleText('polish-gold'), 'utf16le'));

  await choose(page, utf16, file('mine.conllu', sampleText('polish-system')));
  await page.getByRole('button', { name: 'Choose the format' }).click();
  await page.getByLabel('Encoding').selectOption('utf-16le');
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(f1(page, 'LAS')).toHaveText('76.79');
  await page.getByRole('button', { name: 'Start over' }).click();

  await page.goto(`${host.url}#/library`);
  await page.getByLabel('Add gold').setInputFiles(utf16);
  await allStored(page);
  await page.goto(`${host.url}#/`);
  await drop(page, { 'other.conllu': `${sampleText('polish-system')}\n` });
  await expect(f1(page, 'LAS')).toHaveText('76.79');
});
