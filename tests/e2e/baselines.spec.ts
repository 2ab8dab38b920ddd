import type { Page } from '@playwright/test';
import { tagged } from '../support/conllu.ts';
import { DEV, GOLD, score, TOKENIZERS } from '../support/baseline-toys.ts';
import { expect, f1, file, ranked, reloadWhenStored, sampleText, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { chooseTokens, openBaselines, runAndScore } from './baseline-steps.ts';

async function setGold(page: Page, name = 'toy-test.conllu', text = GOLD) {
  await page.getByLabel('Gold file').setInputFiles(file(name, text));
  await expect(page.getByRole('button', { name: `Remove ${name}` })).toBeVisible();
}

test('each tokenizer has its preview, and the last is scored', async ({ page }) => {
  await setGold(page);
  const dialog = await openBaselines(page);
  for (const [label, tokenizer, tokens] of TOKENIZERS) {
    await chooseTokens(dialog, label);
    if (tokenizer.kind === 'pattern') await dialog.getByLabel('Pattern of a token').fill(tokenizer.pattern);
    await expect(dialog.getByRole('region', { name: 'Preview' }).locator('.word')).toHaveText(
      tokens.split(' '),
    );
    await expect(dialog.getByText('records no spacing')).toBeHidden();
  }
  await runAndScore(dialog);
  await expect(f1(page, 'Tokens')).toHaveText(score(5, 5));
});

test('tags gold tokens from a file on disk, which is then offered first', async ({ page }) => {
  await setGold(page);
  await expectAccessible(page);
  const dialog = await openBaselines(page);
  await dialog.getByRole('radio', { name: 'Tagger' }).check();
  await expect(dialog.getByRole('button', { name: 'Run and score' })).toBeDisabled();
  await dialog.getByLabel('Pick from disk').setInputFiles(file('bare.conllu', tagged('no tags')));
  await expect(dialog.getByRole('alert')).toContainText('has no UPOS or XPOS tags');
  await dialog.getByLabel('Pick from disk').setInputFiles(file('toy-dev.conllu', DEV));
  await expect(dialog.getByRole('region', { name: 'Preview' })).toContainText('NOUN');
  await expectAccessible(page, 'dialog');
  await runAndScore(dialog);
  // Only "go" is wrong.
  await expect(f1(page, 'UPOS')).toHaveText(score(4, 5));
  await expectAccessible(page);

  await reloadWhenStored(page);
  await expect(f1(page, 'UPOS')).toHaveText(score(4, 5));
  await openBaselines(page);
  await dialog.getByRole('radio', { name: 'Tagger' }).check();
  await expect(dialog.getByLabel('Train on').locator(':checked')).toHaveText('toy-dev.conllu');
});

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
  await setGold(page, 'toy.conllu', gold);
  const dialog = await openBaselines(page);
  await expect(dialog.getByText('records no spacing')).toBeVisible();
  await expect(dialog.getByRole('radio', { name: 'Tokenizer' })).toBeHidden();
  await expect(dialog.getByRole('combobox', { name: 'Tokens' })).toBeHidden();
  await dialog.getByLabel('Pick from disk').setInputFiles(file('all.conllu', DEV + gold + gold));
  await runAndScore(dialog);
  // Only "go" is wrong.
  await expect(f1(page, 'UPOS')).toHaveText(score(4, 5));
});

test('explains an invalid pattern, and cancels a runaway one', async ({ page }) => {
  await setGold(page, 'long.conllu', tagged(`${'a'.repeat(60)} b`).replace('_\n', 'SpaceAfter=No\n'));
  const dialog = await openBaselines(page);
  const run = dialog.getByRole('button', { name: 'Run and score' });
  await chooseTokens(dialog, 'By regular expression');
  await dialog.getByLabel('Pattern of a token').fill('(a');
  await expect(dialog.getByRole('alert')).toContainText('not a valid regular expression');
  await expect(run).toBeDisabled();
  await expectAccessible(page, 'dialog');

  await dialog.getByLabel('Pattern of a token').fill('(a+)+c');
  await expect(dialog.getByText('Making the preview')).toBeVisible();
  await run.click();
  await expect(dialog.getByText('Running the baseline')).toBeVisible();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(dialog.getByRole('progressbar')).toBeHidden();

  await dialog.getByLabel('Pattern of a token').fill('a+');
  await runAndScore(dialog);
  await expect(f1(page, 'Tokens')).toHaveText('100.00');
});
