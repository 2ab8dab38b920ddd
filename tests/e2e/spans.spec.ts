import { cells, expect, openResult, test } from './app.ts';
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
