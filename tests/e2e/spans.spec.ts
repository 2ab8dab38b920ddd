import { GOLD, table } from '../support/entities.ts';
import { cells, choose, expect, file, openResult, ranked, test } from './app.ts';
import { expectAccessible } from './axe.ts';

test('the sample of entities is ranked by spans, and an error opens them over the words', async ({
  page,
}) => {
  await page.getByRole('button', { name: 'named entities' }).click();
  await expect(page.getByRole('table', { name: 'Ranking' })).toContainText('Spans');
  await openResult(page, 'entities-eager');
  await expect(cells(page, 'By type', 'LOC').first()).toHaveText('17');
  await expect(page.getByRole('main')).not.toContainText('UPOS');
  await expectAccessible(page);

  await page.getByText('Wrong boundary', { exact: true }).locator('..').getByRole('button').click();
  const sentence = page.getByRole('dialog').getByRole('article').first();
  await expect(sentence.locator('.span.wrong.gold')).toContainText('Isle of Mull');
  await expect(sentence.locator('.span.wrong.system')).toHaveCount(3);
});

test('a label map is at hand where class ids are refused', async ({ page }) => {
  const names = ['O', 'B-PER', 'I-PER', 'B-LOC', 'I-LOC', 'B-ORG'];
  const ids = (side: 'gold' | 'guess') => table((row) => `${row.word}\t${names.indexOf(row[side])}`);
  const map = file('config.json', JSON.stringify({ id2label: { ...names } }));
  await choose(page, file('gold.tsv', ids('gold')), [file('a.tsv', ids('guess')), file('b.tsv', GOLD)]);
  await expect(page.getByText('Load a label map')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/--label-map|Penn|roots/);
  const chooser = page.waitForEvent('filechooser');
  await page.getByText('Load a label map').click();
  await (await chooser).setFiles(map);
  await expect(ranked(page, 'a')).toContainText(['57.14']);
});
