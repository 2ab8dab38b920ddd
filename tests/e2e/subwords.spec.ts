import { hasShared, sharedPath } from '../support/shared.ts';
import { cells, choose, expect, file, openResult, ranked, samplePath, test } from './app.ts';

const data = (...paths: string[]) => paths.map((path) => sharedPath('data', path));

test('tokenizers dropped with treebanks are ranked, and each opens its subword metrics', async ({ page }) => {
  test.skip(!hasShared);
  await choose(
    page,
    data('pud/en_pud.conllu', 'pud/fi_pud.conllu'),
    data('tokenizers/bpe-bytes.model', 'tokenizers/unigram.model'),
  );
  await expect(page.getByRole('button', { name: 'Export table' })).toBeEnabled({ timeout: 25_000 });
  await expect(ranked(page, 'bpe-bytes').first()).toHaveText('1');
  await expect(ranked(page, 'unigram').first()).toHaveText('–');
  await expect(page.getByRole('columnheader', { name: 'Unknown' })).toBeVisible();
  await openResult(page, 'bpe-bytes');
  await expect(cells(page, 'Subwords', 'Fertility').last()).toContainText('pieces for 21,176 tokens');
  await expect(page.getByText('UPOS')).toHaveCount(0);
});

test('a tokenizer whose pattern never ends can be cancelled', async ({ page }) => {
  const endless = {
    pre_tokenizer: { type: 'Split', pattern: { Regex: '((.*)*)*\\x01' }, behavior: 'Isolated' },
    model: { type: 'BPE', vocab: {}, merges: [] },
  };
  await choose(page, samplePath('english-gold'), file('endless.json', JSON.stringify(endless)));
  await expect(page.getByText('Scoring endless.json')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Scoring was stopped.')).toBeVisible();
});
