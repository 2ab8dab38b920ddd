import { sentence, tagged } from '../support/conllu.ts';
import { hasShared, sharedPath } from '../support/shared.ts';
import {
  cells,
  choose,
  closeDialog,
  expect,
  file,
  fileOnDisk,
  openResult,
  openTab,
  reloadWhenStored,
  samplePath,
  test,
  trySample,
} from './app.ts';

test('from a result to its sentences', async ({ page }) => {
  test.slow();
  await trySample(page);

  await test.step('causes and every breakdown open their sentences', async () => {
    const opensAsMany = async (cell) => {
      const count = await cell.innerText();
      await cell.getByRole('button').click();
      await expect(page.getByRole('dialog').getByRole('status').last()).toHaveText(
        new RegExp(`^${count.trim()} example`),
      );
      await closeDialog(page);
    };
    await openTab(page, 'Tokenization');
    await opensAsMany(cells(page, 'Causes', 'Hyphen').first());
    await page.getByRole('radio', { name: 'Sentence boundaries' }).check();
    await opensAsMany(cells(page, 'Causes', 'After a full stop').first());

    await openTab(page, 'Breakdowns');
    await page.getByRole('radio', { name: 'Documents' }).check();
    await expect(page.getByRole('table', { name: 'By document' }).getByRole('row')).toHaveCount(4);
    await page.getByRole('radio', { name: 'Features' }).check();
    await opensAsMany(cells(page, 'By feature', 'Number').first());
    await page.getByLabel('One feature in full').selectOption('Tense');
    await expect(page.getByRole('button', { name: 'Gold Past, system Past' })).toBeVisible();
    await page.getByRole('radio', { name: 'Lemmas' }).check();
    await opensAsMany(page.getByRole('table', { name: 'Commonest lemma errors' }).getByRole('cell').nth(2));
    await page.getByRole('radio', { name: 'Attachment' }).check();
    await opensAsMany(cells(page, 'By arc length', '2').first());
    await opensAsMany(cells(page, 'By relation', 'obl').first());
    await page.getByRole('radio', { name: 'Unknown words' }).check();
    await page.getByLabel('From this device').setInputFiles(samplePath('polish-gold'));
    await opensAsMany(cells(page, 'Known and unknown words', 'Unknown').first());
  });

  await test.step('with “Aligned words”, a tag’s counts open that many examples', async () => {
    await openTab(page, 'Tagging');
    await page.getByRole('radio', { name: 'Aligned words' }).check();
    // Support, FP and FN. The hasty tokenizer loses many punctuation marks.
    for (const column of [0, 2, 3]) {
      const cell = cells(page, 'Per tag', 'PUNCT').nth(column);
      const count = (await cell.innerText()).trim();
      await cell.getByRole('button').click();
      await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
        new RegExp(`^${count} examples? in`),
      );
      await closeDialog(page);
    }
  });

  await test.step('errors can be filtered, sorted and stepped through by keyboard', async () => {
    await page.getByRole('button', { name: 'Explore errors' }).click();
    const dialog = page.getByRole('dialog');
    const cards = dialog.getByRole('article');
    await expect(cards).toHaveCount(10);
    for (let step = 0; step < 11; step++) await page.keyboard.press('j');
    await expect(dialog.getByText('Page 2 of')).toBeVisible();
    await expect(cards.first()).toBeFocused();
    await page.keyboard.press('k');
    await expect(dialog.getByText('Page 1 of')).toBeVisible();
    await expect(cards.last()).toBeFocused();

    await dialog.getByLabel('Error type').selectOption('UPOS');
    // udeval: 358 aligned, 320 correct.
    await expect(dialog.getByRole('status')).toContainText('38 examples');
    await dialog.getByLabel('Word or lemma').pressSequentially('leaves');
    await expect(cards.first()).toContainText('The new ferry leaves');
    await dialog.getByLabel('Order').selectOption('Most wrong words first');
    await reloadWhenStored(page);
    await expect(dialog.getByLabel('Word or lemma')).toHaveValue('leaves');
    await expect(dialog.getByLabel('Order')).toHaveValue('errors');
  });
});

test('the app shows why a tagger falls from 83% to 42% with its tokenizer', async ({ page }) => {
  test.skip(!hasShared, 'needs ../shared');
  const path = (name: string) => sharedPath(`data/kurdish/pos/${name}.tsv`);
  await choose(page, path('gold'), [path('perceptron-gold-tokens'), path('perceptron-wordpunct')]);
  await openResult(page, 'perceptron-gold-tokens');
  await openTab(page, 'Tagging');
  const accuracy = page.locator('dl > div', { hasText: /^Accuracy/ });
  await expect(accuracy).toContainText(/8(2\.[5-9]|3\.[0-4])/);
  await page.getByRole('radio', { name: 'perceptron-wordpunct' }).check();
  // Expected counts: 1,222 correct and 1,628 aligned of 2,937, so 1,309 of 1,715 errors are lost words.
  await expect(accuracy).toContainText('41.61');
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText(
    /^Segmentation costs [\d.]+ points of UPOS: 1,309 gold words/,
  );
  await page.getByText('Numbers as a table').first().click();
  await expect(cells(page, 'What became of the gold words', 'Aligned, mistagged')).toHaveText(['406']);
  await expect(cells(page, 'What became of the gold words', 'Lost to a split')).toHaveText(['83']);
});

test('a sentence of 100,000 words opens around its error', async ({ page }) => {
  const words = (odd: string) =>
    sentence(
      Array.from({ length: 100_000 }, (_, i) => ({
        form: i === 60_000 ? 'needle' : 'hay',
        upos: i === 60_000 ? odd : 'X',
        head: i,
        deprel: 'dep',
      })),
    );
  await choose(page, fileOnDisk('gold.conllu', words('NOUN')), fileOnDisk('system.conllu', words('X')));
  await page.getByRole('button', { name: 'Explore errors' }).click();
  await expect(page.getByRole('dialog').getByText('needle').first()).toBeInViewport();
});

test('a right-to-left sentence starts at the right', async ({ page }) => {
  await choose(
    page,
    file('gold.conllu', tagged('חתול/NOUN ישן/VERB כאן/ADV')),
    file('system.conllu', tagged('חתול/NOUN ישן/ADJ כאן/ADV')),
  );
  await page.getByRole('button', { name: 'Explore errors' }).click();
  const card = page.getByRole('dialog').getByRole('article');
  const leftOf = async (form: string) =>
    (await card.getByText(form, { exact: true }).last().boundingBox())!.x;
  await expect(card.getByText('כאן', { exact: true }).last()).toBeVisible();
  expect(await leftOf('חתול')).toBeGreaterThan(await leftOf('ישן'));
  expect(await leftOf('ישן')).toBeGreaterThan(await leftOf('כאן'));
});

test('sentences and documents have their own tagging averages', async ({ page }) => {
  await choose(
    page,
    file('gold.conllu', tagged('a/NOUN b/NOUN c/NOUN d/VERB')),
    file('system.conllu', tagged('a/NOUN b/NOUN c/NOUN d/NOUN')),
  );
  await openTab(page, 'Breakdowns');
  await page.getByRole('radio', { name: 'Tagging averages' }).check();
  // Three of four are right. NOUN has F1 6/7 and VERB 0.
  await expect(cells(page, 'By sentence', '1')).toHaveText([
    'a b c d',
    '4',
    '75.00',
    '42.86',
    '75.00',
    '100.00',
  ]);
  await page.getByRole('radio', { name: 'Documents' }).check();
  await expect(cells(page, 'By document', 'Document 1')).toHaveText(['1', '4', '75.00', '42.86', '75.00']);
});
