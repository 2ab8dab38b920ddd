import { DEV, GOLD, score } from '../support/baseline-toys.ts';
import { expect, f1, file, ranked, sampleText, test } from './app.ts';
import { openBaselines, runAndScore } from './baseline-steps.ts';

test('with two treebanks, each baseline is one system that runs on both', async ({ page }) => {
  await page
    .getByLabel('Gold file')
    .setInputFiles([
      file('english.conllu', sampleText('english-gold')),
      file('polish.conllu', sampleText('polish-gold')),
    ]);
  await expect(page.getByText('polish.conllu').first()).toBeVisible();
  const dialog = await openBaselines(page);
  await expect(dialog).toContainText('run on english, polish');
  await runAndScore(dialog);
  await expect(ranked(page, 'Baseline, split by white space').first()).toBeVisible();

  await openBaselines(page);
  await dialog.getByRole('radio', { name: 'Tagger' }).check();
  await dialog.getByLabel('Pick from disk, for english').setInputFiles(file('a.conllu', DEV));
  await expect(dialog.getByLabel('Train on, for english').locator(':checked')).toHaveText('a.conllu');
  await expect(dialog.getByRole('button', { name: 'Run and score' })).toBeDisabled();
  await dialog.getByLabel('Pick from disk, for polish').setInputFiles(file('b.conllu', GOLD));
  await runAndScore(dialog);
  const table = page.getByRole('table', { name: 'Ranking' });
  await expect(table.locator('tbody tr')).toHaveCount(2);
  await expect(table).toContainText('trained on a file for each data set');
  await expect(table).not.toContainText('missing');
});

test('gold without spacing is offered only the tagger, which never learns from it', async ({ page }) => {
  const gold = GOLD.replaceAll('SpaceAfter=No', '_');
  await page.getByLabel('Gold file').setInputFiles(file('toy.conllu', gold));
  await expect(page.getByRole('button', { name: 'Remove toy.conllu' })).toBeVisible();
  const dialog = await openBaselines(page);
  await expect(dialog.getByText('records no spacing')).toBeVisible();
  await expect(dialog.getByRole('radio', { name: 'Tokenizer' })).toBeHidden();
  await expect(dialog.getByRole('combobox', { name: 'Tokens' })).toBeHidden();
  await dialog.getByLabel('Pick from disk').setInputFiles(file('all.conllu', DEV + gold + gold));
  await runAndScore(dialog);
  // Only "go" is wrong.
  await expect(f1(page, 'UPOS')).toHaveText(score(4, 5));
});
