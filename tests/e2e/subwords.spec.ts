import { hasShared, sharedPath } from '../support/shared.ts';
import {
  act,
  cells,
  choose,
  expect,
  file,
  holdScoring,
  openResult,
  ranked,
  reloadWhenStored,
  samplePath,
  test,
} from './app.ts';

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

test('beside parsers, the sentence over the table follows the metric that ranks', async ({ page }) => {
  const tokenizer = samplePath('english-gold').replace('english-gold.conllu', 'bpe-english.json');
  await choose(page, samplePath('english-gold'), [
    samplePath('english-hasty'),
    samplePath('english-careful'),
    tokenizer,
  ]);
  await expect(page.getByText('english-careful leads english-hasty by')).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Stems' })).toBeHidden();
  await page.getByLabel('Rank by').selectOption('Fertility');
  await expect(page.getByText(/^bpe-english (needs \d\.\d+ pieces a token)\.$/)).toBeVisible();
  await expect(page.getByRole('region', { name: 'Who leads' })).toBeHidden();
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
  await reloadWhenStored(page);
  await expect(page.getByText('Scoring was stopped.')).toBeVisible();

  await page.getByLabel('System files').setInputFiles(samplePath('english-hasty'));
  await expect(ranked(page, 'english-hasty').nth(1)).toHaveText(/\d\.\d\d/);
  await page.getByRole('button', { name: 'Score again' }).click();
  await expect(page.getByText('Scoring endless.json')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
});

test('the sample shows its pieces, and takes a tokenizer by name from the mirror', async ({ page, host }) => {
  const path = (model: string) => `hub/org/${model}/resolve/main/tokenizer.json`;
  const letters = {
    pre_tokenizer: null,
    model: { type: 'BPE', vocab: { '?': 0 }, merges: [], unk_token: '?' },
  };
  host.overrides.set('mirror.json', (_, response) => response.end('{ "models": "hub/" }'));
  host.overrides.set(path('gated'), (_, response) => response.writeHead(401).end());
  host.overrides.set(path('Open-1.5B'), (_, response) => response.end(JSON.stringify(letters)));

  const scoring = await holdScoring(page, /bpe/);
  await page.getByRole('button', { name: 'subword tokenizers' }).click();
  await scoring.reached();
  // Before any score, nothing says which metric will rank.
  await expect(page.locator('section', { has: page.getByRole('table') })).not.toContainText('LAS');
  await scoring.release();
  await expect(page.getByText('bpe-mixed needs the fewest pieces for')).toBeVisible();
  await act(page, 'Tokenizer by name');
  const name = page.getByLabel('Model on Hugging Face');
  await name.fill('org/gated');
  await name.press('Enter');
  await expect(page.getByRole('alert')).toContainText('download tokenizer.json and drop it');
  await name.fill('org/Open-1.5B');
  await name.press('Enter');
  await expect(page.getByText('Open-1.5B loses text')).toBeVisible();

  await page.getByLabel('Text to cut').fill('ש');
  await expect(page.getByRole('group', { name: 'Pieces of the text' })).toContainText(/D7\s*A9/);
  await openResult(page, 'bpe-english');
  await cells(page, 'Subwords', 'Continued').getByRole('button').click();
  await expect(page.getByRole('group', { name: /Pieces of sentence/ }).first()).toContainText('bpe-mixed');
});
