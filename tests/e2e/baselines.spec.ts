import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { tagged } from '../support/conllu.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import { expect, f1, file, reloadWhenStored, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { chooseTokens, openBaselines, runAndScore, runTagger } from './baseline-steps.ts';

/** The raw text is "We can't go." */
const GOLD = tagged("We/PRON ca/AUX n't/PART go/VERB ./PUNCT").replace(/^([24]\t.*)_$/gm, '$1SpaceAfter=No');
const DEV = tagged('They/PRON ca/AUX see/VERB a/DET go/NOUN !/PUNCT', "So/ADV we/PRON do/VERB n't/PART");

/** F1 against the five gold words. */
const score = (right: number, given: number) => ((200 * right) / (5 + given)).toFixed(2);

async function setGold(page: Page, name = 'toy-test.conllu', text = GOLD) {
  await page.getByLabel('Gold file').setInputFiles(file(name, text));
  await expect(page.getByRole('button', { name: `Remove ${name}` })).toBeVisible();
}

for (const [label, tokens, right] of [
  ['By white space', "We can't go.", 1],
  ['By punctuation', "We can ' t go .", 3],
  ['By character', "W e c a n ' t g o .", 1],
  ['Intl.Segmenter', "We can't go .", 3],
  ['By regular expression', "We ca n't go .", 5],
] as const)
  test(`previews and scores the tokenizer: ${label}`, async ({ page }) => {
    await setGold(page);
    const dialog = await openBaselines(page);
    await chooseTokens(dialog, label);
    if (label === 'By regular expression') await dialog.getByLabel('Pattern of a token').fill("n't|\\.");
    await expect(dialog.getByRole('region', { name: 'Preview' }).locator('.word')).toHaveText(
      tokens.split(' '),
    );
    await expect(dialog.getByText('records no spacing')).toBeHidden();
    await runAndScore(dialog);
    await expect(f1(page, 'Tokens')).toHaveText(score(right, tokens.split(' ').length));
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
  await expectAccessible(page);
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

test("tags a tokenizer's tokens", async ({ page }) => {
  await setGold(page, 'toy-dev.conllu', DEV);
  await setGold(page);
  await runTagger(page, 'toy-dev.conllu', 'By punctuation');
  // Of We can ' t go . the first and the last are right.
  await expect(f1(page, 'UPOS')).toHaveText(score(2, 6));
});

test('warns of training on the scored text, and of a gold without spacing', async ({ page }) => {
  await setGold(page, 'toy-dev.conllu', DEV);
  const dialog = await openBaselines(page);
  await expect(dialog.getByText('records no spacing')).toBeVisible();
  await dialog.getByRole('radio', { name: 'Tagger' }).check();
  await dialog.getByLabel('Pick from disk').setInputFiles(file('copy.conllu', `# A copy\n${DEV}`));
  await expect(dialog.getByText('the text that the tagger will be scored on')).toBeVisible();
  await runAndScore(dialog);
  await expect(page.getByRole('button', { name: /^Remove .*trained on the gold itself/ })).toBeVisible();
});

test('explains an invalid pattern, and cancels a runaway one', async ({ page }) => {
  await setGold(page, 'long.conllu', tagged(`${'a'.repeat(60)} b`));
  const dialog = await openBaselines(page);
  const run = dialog.getByRole('button', { name: 'Run and score' });
  await chooseTokens(dialog, 'By regular expression');
  await dialog.getByLabel('Pattern of a token').fill('(a');
  await expect(dialog.getByRole('alert')).toContainText('not a valid regular expression');
  await expect(run).toBeDisabled();
  await expectAccessible(page);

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

test('scores a tagger trained on Irish dev as a separate calculation does', async ({ page }) => {
  test.skip(!hasShared, 'The treebanks in ../shared are absent.');
  const [dev, gold] = ['dev', 'test'].map((split) =>
    readFileSync(sharedPath(`data/ud/UD_Irish-IDT/r2.9/ga_idt-ud-${split}.conllu`), 'utf8'),
  );
  const wordsIn = (text: string) =>
    [...text.matchAll(/^\d+\t(.*?)\t.*?\t(.*?)\t/gm)].map(([, form, tag]) => ({ form, tag }));
  const seen = wordsIn(dev);
  const count = (words: typeof seen, tag: string) => words.filter((word) => word.tag === tag).length;
  const tags = [...new Set(seen.map(({ tag }) => tag))]
    .sort()
    .sort((a, b) => count(seen, b) - count(seen, a));
  const commonest = (words: typeof seen) => tags.toSorted((a, b) => count(words, b) - count(words, a))[0];
  const tableBy = (words: typeof seen, key: (form: string) => string) => {
    const groups = new Map<string, typeof seen>();
    for (const word of words) groups.set(key(word.form), [...(groups.get(key(word.form)) ?? []), word]);
    return new Map([...groups].map(([name, group]) => [name, commonest(group)]));
  };
  const shape = (form: string) => String([/^\p{Lu}/u, /\p{L}/u, /\p{N}/u].findIndex((re) => re.test(form)));
  const exact = tableBy(seen, (form) => form);
  const lower = tableBy(seen, (form) => form.toLowerCase());
  const shapes = tableBy(
    [...exact].map(([form, tag]) => ({ form, tag })),
    shape,
  );
  const words = wordsIn(gold);
  const right = words.filter(
    ({ form, tag }) => tag === (exact.get(form) ?? lower.get(form.toLowerCase()) ?? shapes.get(shape(form))),
  );

  await setGold(page, 'ga_idt-ud-dev.conllu', dev);
  await setGold(page, 'ga_idt-ud-test.conllu', gold);
  await runTagger(page, 'ga_idt-ud-dev.conllu');
  await expect(f1(page, 'Words')).toHaveText('100.00');
  await expect(f1(page, 'UPOS')).toHaveText(((100 * right.length) / words.length).toFixed(2));
});
