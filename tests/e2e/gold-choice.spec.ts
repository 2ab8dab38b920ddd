import { expect, f1, file, samplePath, sampleText, test } from './app.ts';

test('one output is scored, whichever of two gold files it belongs to', async ({ page }) => {
  await page.getByLabel('Gold file').setInputFiles([samplePath('english-gold'), samplePath('polish-gold')]);
  await page.getByLabel('System files').setInputFiles(samplePath('polish-system'));
  await expect(f1(page, 'LAS')).toHaveText('76.79');
  await expect(page.getByText('No output has the text of english-gold.conllu')).toBeVisible();
});

test('the page asks which of several files is the gold', async ({ page }) => {
  await page
    .getByLabel('System files')
    .setInputFiles([
      file('a.conllu', sampleText('polish-system')),
      file('b.conllu', sampleText('polish-gold')),
    ]);
  await page.getByLabel('Take as gold').selectOption('b.conllu');
  await expect(f1(page, 'LAS')).toHaveText('76.79');
  await expect(page.getByLabel('Take as gold')).toBeHidden();
});
