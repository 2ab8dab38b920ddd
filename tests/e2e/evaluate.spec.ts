import { readFileSync } from 'node:fs';
import { hasShared, sharedPath } from '../support/shared.ts';
import {
  allStored,
  cells,
  choose,
  closeDialog,
  drop,
  expect,
  f1,
  file,
  holdScoring,
  openTab,
  ranked,
  reloadWhenStored,
  samplePath,
  sampleText,
  test,
  trySample,
} from './app.ts';
import { expectAccessible } from './axe.ts';
import { BLANK } from './static-host.ts';

// Figures for the samples are udeval's.

test('scores a real treebank, and every view shows the expected figures', async ({ page }) => {
  test.skip(!hasShared, 'needs ../shared');
  const expected = JSON.parse(
    readFileSync(sharedPath('expected/pairs/conll18-en_ewt-HIT-SCIR-18.json'), 'utf8'),
  );
  await choose(page, sharedPath(expected.gold), sharedPath(expected.system));
  await expect(f1(page, 'LAS')).toHaveText('84.57');
  await expect(f1(page, 'UPOS')).toHaveText('95.64');
  await expect(cells(page, 'Metrics', 'ELAS')).toHaveCount(0);
  await expect(page.getByText('Not predicted by the system: ELAS, EULAS.')).toBeVisible();

  const { correct, gold: words } = JSON.parse(
    readFileSync(sharedPath('expected/analysis.json'), 'utf8'),
  ).withoutPunctuation.find(({ system }) => system === expected.system).report.withoutPunctuation.LAS;
  const grouped = (count: number) => count.toLocaleString('en');
  await expect(cells(page, 'Without punctuation', 'LAS without punctuation')).toHaveText([
    grouped(correct),
    grouped(words),
    ((100 * correct) / words).toFixed(2),
  ]);

  const { metrics, tokenization, tags } = expected.report;
  await page.getByLabel('Counts').check();
  await expect(cells(page, 'Metrics', 'MLAS')).toHaveText(
    ['correct', 'gold', 'system', 'aligned'].map((key) => grouped(metrics.MLAS[key])),
  );

  await openTab(page, 'Tokenization');
  await expect(cells(page, 'BLEU by order', 'BLEU-4').first()).toHaveText(
    (100 * tokenization.tokens.bleu.score).toFixed(2),
  );
  await page.getByText('Numbers as a table').first().click();
  await expect(cells(page, 'Sentences by verdict', 'Under')).toHaveText([
    grouped(tokenization.tokens.sentences.under),
  ]);
  await page
    .getByRole('button', { name: String(tokenization.tokens.regions.merge), exact: true })
    .last()
    .click();
  await expect(page.getByRole('dialog')).toContainText(`${tokenization.tokens.regions.merge} examples`);
  await closeDialog(page);

  await openTab(page, 'Tagging');
  await expect(
    page.getByRole('button', { name: (100 * tags.upos.macroF1).toFixed(2) }).first(),
  ).toBeVisible();
  const [, , count] = tags.upos.confusion.find(([gold, system]) => gold === 'PROPN' && system === 'NOUN');
  await page.getByRole('button', { name: `Gold PROPN, system NOUN: ${count}` }).click();
  await expect(page.getByRole('dialog')).toContainText(`${count} examples`);
  await expect(page.getByRole('dialog').getByRole('article')).toHaveCount(10);
});

test('files, results and view options survive a reload, and Back undoes a step', async ({ page, host }) => {
  await page.getByLabel('Gold file').setInputFiles(samplePath('polish-gold'));
  await expect(page.getByText('polish-gold.conllu')).toBeVisible();
  await page.getByLabel('System files').setInputFiles(samplePath('polish-system'));
  await expect(f1(page, 'Words')).toHaveText('89.29');
  await openTab(page, 'Tagging');
  await page.getByRole('radio', { name: 'XPOS' }).check();
  await reloadWhenStored(page);
  await expect(page.getByRole('radio', { name: 'XPOS' })).toBeChecked();
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'UPOS' })).toBeChecked();

  await allStored(page);
  await page.goto(host.url + BLANK);
  await page.goto(host.url);
  await f1(page, 'Words').getByRole('button').click();
  await expect(page.getByRole('dialog').getByRole('article').first()).toContainText('czytałem', {
    ignoreCase: true,
  });
});

test('dropped files get their roles from their names, and can be swapped', async ({ page }) => {
  await drop(page, {
    'output.conllu': sampleText('english-hasty'),
    'test.gold.conllu': sampleText('english-gold'),
  });
  await expect(cells(page, 'Metrics', 'Tokens')).toHaveText(['88.13', '88.58', '88.35', '']);
  await page.getByRole('button', { name: 'Make output.conllu the gold' }).click();
  await expect(cells(page, 'Metrics', 'Tokens')).toHaveText(['88.58', '88.13', '88.35', '']);
});

test('pasted text is scored', async ({ page }) => {
  for (const [index, name] of ['chinese-gold', 'chinese-system'].entries()) {
    await page.getByRole('button', { name: 'Paste', exact: true }).nth(index).click();
    await page.getByRole('textbox').fill(sampleText(name));
    await page.getByRole('button', { name: 'Use this text' }).click();
    await allStored(page);
  }
  await expect(f1(page, 'Tokens')).toHaveText('78.72');
});

test('a malformed file gets its name, line, excerpt and remedy, and the app goes on', async ({ page }) => {
  const lines = sampleText('polish-system').split('\n');
  const at = lines.findIndex((line) => line.startsWith('2\t'));
  lines[at] = '2\t<b>broken</b>\tNOUN';
  await choose(page, samplePath('polish-gold'), file('mine.conllu', lines.join('\n')));
  const problem = page.getByRole('article');
  await expect(problem.getByRole('heading')).toHaveText(`mine.conllu, line ${at + 1}`);
  await expect(problem).toContainText('<b>broken</b>');
  await expect(problem).toContainText('Put one tab between columns');
  await expectAccessible(page);

  await page.getByLabel('System files').setInputFiles(file('mine.conllu', sampleText('polish-system')));
  await expect(f1(page, 'LAS')).toHaveText('76.79');
  await expect(page.getByRole('button', { name: /^Remove mine/ })).toHaveCount(1);
  await page.getByLabel('System files').setInputFiles(samplePath('polish-gold'));
  await expect(ranked(page, 'polish-gold').nth(1)).toContainText('100.00');
});

test('long work shows progress, can be cancelled, and can be started again', async ({ page }) => {
  const held = await holdScoring(page, /hasty/);
  await expect.poll(() => page.workers().length).toBe(1);
  const [scorer] = page.workers();
  await choose(page, samplePath('english-gold'), samplePath('english-hasty'));
  await held.reached();
  // In this worker, reading never ends.
  await scorer.evaluate(() => void (Blob.prototype.arrayBuffer = () => new Promise(() => {})));
  await held.release();
  await expect(page.getByRole('status').filter({ hasText: 'Reading' })).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Scoring was stopped')).toBeVisible();
  await expect(page.locator(':focus')).toContainText('Scoring was stopped');
  await page.getByRole('button', { name: 'Score again' }).click();
  await expect(f1(page, 'LAS')).toHaveText('67.08');
});

test('getting around a result', async ({ page }) => {
  await trySample(page);
  const result = page.url();

  await test.step('a metric’s name opens its definition', async () => {
    await page.getByRole('button', { name: 'BLEX', exact: true }).click();
    await expect(page.getByText('CLAS that also needs the right lemma.')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('the matrix can be walked and opened by keyboard', async () => {
    await openTab(page, 'Tagging');
    await page.getByRole('button', { name: 'Gold ADJ, system ADJ' }).focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog', { name: 'UPOS: gold ADP, system ADP' })).toBeVisible();
    await closeDialog(page);
    await expect(page.getByRole('button', { name: 'Gold ADP, system ADP' })).toBeFocused();
  });

  await test.step('a report leads to a lesson, and its sentences to the playground', async () => {
    await page.getByRole('tab').first().click();

    await page.getByRole('button', { name: 'MLAS', exact: true }).click();
    await page.getByRole('link', { name: 'Lesson:' }).click();
    await expect(page.getByRole('heading', { name: 'Lemmas, features and trees' })).toBeVisible();
    await page.goBack();
    await page.getByRole('button', { name: 'Explore errors' }).click();
    await page.getByRole('button', { name: 'Open in the playground' }).first().click();
    await expect(page.getByLabel('Text, in any script')).toHaveValue(
      'The new ferry leaves the harbour at 7 a.m. on weekdays.',
    );
    await expect(page.getByLabel('System tag of word 4, leaves')).toHaveValue('NOUN');
    await page.goto(result);
  });

  await test.step('a link is followed though the page that it leaves writes to the address in the same moment', async () => {
    await expect(f1(page, 'LAS')).toBeVisible();

    await page.evaluate(() => {
      const tab = document.querySelector('[role=tab][aria-selected=false]');
      document.querySelector('nav a[href="#/learn"]').click();
      tab.click();
    });
    await expect(page).toHaveTitle('Learn · Goldlens');
    await page.goto(result);
    await expect(f1(page, 'LAS')).toBeVisible();
  });

  await test.step('a wrong address’s message and a file’s dialog end with what they are about', async () => {
    await page.evaluate(() => (location.hash = '#/?run=0000'));
    await expect(page.getByRole('alert')).toContainText('not stored');
    await page.goBack();
    await expect(page.getByRole('alert')).toBeHidden();

    await page.getByRole('button', { name: 'How it is read' }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.evaluate(() => (location.hash = '#/'));
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});
