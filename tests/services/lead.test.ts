import { expect, test } from 'vitest';
import { leadIn } from '../../src/engine/experiment/lead.ts';
import { metricNamed } from '../../src/engine/scoring/metrics/metric.ts';
import { tagged } from '../support/conllu.ts';
import { scoring, toy } from '../support/experiments.ts';
import { FirstPage } from '../support/first-page.ts';

async function leadOf(golds: Record<string, string>, outputs: Record<string, string>) {
  const page = await new FirstPage().drop(golds, 'gold');
  await page.drop(outputs, 'system');
  return leadIn(await page.scored(), metricNamed('UPOS'));
}

test('a lead is divided into parts that add up to it', async () => {
  const lead = await leadOf(
    { 'key.conllu': tagged('a/DET big/ADJ dog/NOUN ran/VERB off/ADP') },
    {
      'a.conllu': tagged('a/DET big/ADJ dog/NOUN ran/VERB off/X'),
      'b.conllu': tagged('a/DET bigdog/NOUN ran/VERB off/ADP'),
    },
  );
  // a has Words 100 and UPOS 4/5. b has 2 × 3 / (5 + 4) on both.
  expect(lead.headline).toBe('a leads b by 13.33 points on UPOS.');
  expect(lead.where).toBe('The difference lies in segmentation (+33.33) and tags (−20.00).');
});

test('on equal words, the tag is named on which most errors are saved', async () => {
  const lead = await leadOf(
    { 'key.conllu': toy('en') },
    { 'a.conllu': toy('en', (k) => k === 1), 'b.conllu': toy('en', (k) => k < 3 || k === 4) },
  );
  // Of gold's 66 nouns, a finds 65 and b 63: F1 is 130/131 and 126/129. b also misses a verb.
  expect(lead.headline).toBe('a leads b by 3.00 points on UPOS.');
  expect(lead.where).toBe('It saves most errors on NOUN, where its F1 is 99.24 against 97.67.');
});

test('on several data sets, the widest lead is named', async () => {
  const lead = await leadOf(
    { 'en.conllu': scoring('en', 100), 'pl.conllu': scoring('pl', 100) },
    {
      'a/en.conllu': scoring('en', 80),
      'a/pl.conllu': scoring('pl', 90),
      'b/en.conllu': scoring('en', 84),
      'b/pl.conllu': scoring('pl', 70),
    },
  );
  expect(lead).toMatchObject({
    headline: 'a leads b by 8.00 points on UPOS.',
    where: 'It is ahead on 1 of 2 data sets, and furthest on pl (+20.00).',
  });
});

test('where only one data set has the layer, the lead is explained on that one', async () => {
  const bare = scoring('en', 100).replace(/^(\d+\t[^\t]*\t[^\t]*\t)[^\t]*/gm, '$1_');
  const lead = await leadOf(
    { 'en.conllu': bare, 'pl.conllu': toy('pl') },
    {
      'a/en.conllu': scoring('en', 80),
      'a/pl.conllu': toy('pl', (k) => k === 1),
      'b/en.conllu': scoring('en', 84),
      'b/pl.conllu': toy('pl', (k) => k < 3 || k === 4),
    },
  );
  expect(lead).toMatchObject({
    where: 'It saves most errors on NOUN, where its F1 is 99.24 against 97.67.',
    dataset: 'pl',
  });
});

test('a tie has no leader to test', async () => {
  const outputs = { 'a.conllu': toy('en', (k) => k === 1), 'b.conllu': toy('en', (k) => k === 2) };
  expect(await leadOf({ 'key.conllu': toy('en') }, outputs)).toEqual({
    headline: 'a and b tie for first place on UPOS.',
  });
});
