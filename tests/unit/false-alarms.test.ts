import { expect, test } from 'vitest';
import { bootstrap } from '../../src/engine/experiment/bootstrap.ts';
import { scopeOf } from '../../src/engine/experiment/ranking.ts';
import { baselineTests } from '../../src/engine/experiment/resamples.ts';
import { CountCache, resampleScopes } from '../../src/engine/experiment/runner.ts';
import { compare } from '../../src/engine/index.ts';
import { seededRandom } from '../../src/engine/primitives/random.ts';
import { denseTable } from '../../src/engine/scoring/metrics/count-table.ts';
import { metricNamed } from '../../src/engine/scoring/metrics/metric.ts';
import { sum } from '../../src/engine/scoring/metrics/scores.ts';
import { listed } from '../support/experiments.ts';

const WORDS = 12;
const UPOS = metricNamed('UPOS');

/** The counts of one run of a tagger that gets each word of a sentence wrong with that sentence's probability. */
function runOf(errorRates: number[], random: () => number) {
  const words = new Int32Array(errorRates.length).fill(WORDS);
  const correct = new Int32Array(errorRates.length);
  for (let i = 0; i < correct.length; i++)
    for (let word = 0; word < WORDS; word++) correct[i] += +(random() >= errorRates[i]);
  return { table: denseTable(correct, words, words), value: sum(correct) / sum(words) };
}

/** The share of trials in which B is called different. Sentences differ in how hard they are, and runs in how good. */
function alarms(sentences: number, runs: number, gain = 0, trials = 400) {
  const random = seededRandom(1000 * sentences + runs);
  const names = Array.from({ length: runs }, (_, run) => `seed${run}`);
  let count = 0;
  for (let seed = 0; seed < trials; seed++) {
    const hardness = Array.from({ length: sentences }, () => 0.1 + 0.3 * random());
    const outputs = Array.from({ length: 2 * runs }, (_, i) => {
      // No test can tell one run's luck from its system's merit, so a single run has none.
      const luck = (runs > 1 ? 0.1 * (random() - 0.5) : 0) - (i < runs ? 0 : gain);
      return runOf(
        hardness.map((rate) => rate + luck),
        random,
      );
    });
    const cache = new CountCache([], Infinity);
    const systems = ['a', 'b'].map((name, s) => ({
      name,
      runs: names,
      outputs: names.map((run, r) => {
        const [pair, { table, value }] = [{ key: name + run }, outputs[s * runs + r]];
        cache.add(pair, { goldChecksum: '1', tables: { UPOS: table } });
        return [{ pair, result: { scores: { UPOS: { value, status: 'scored' } } } }];
      }),
    }));
    const experiment = { datasets: [{ name: 'test' }], systems };
    const steps = resampleScopes(experiment, [scopeOf(experiment, UPOS)], { resamples: 200, seed }, cache);
    let step = steps.next();
    for (; !step.done; step = steps.next())
      for (const call of step.value.groups.flat()) step.value.onDone(call, bootstrap(call));
    if (baselineTests(experiment, step.value, UPOS, 'a')[0].significant) count++;
  }
  return count / trials;
}

test('equal systems are called different in at most about 5% of trials', () => {
  const rates = [1, 5, 20, 50, 200].flatMap((sentences) => [1, 2, 5].map((runs) => alarms(sentences, runs)));
  // Three standard errors above 5%, for 400 trials: 3 × √(0.05 × 0.95 / 400) = 3.3%.
  expect(Math.max(...rates), String(rates)).toBeLessThan(0.083);
  expect(sum(rates) / rates.length).toBeLessThan(0.05);
});

test('a real gain is found', () => expect(alarms(200, 1, 0.06, 50)).toBeGreaterThan(0.9));

test('a lead of one word in 2,000 without sentence ends is not significant', () => {
  const column = (wrong: number) =>
    Array.from({ length: 2000 }, (_, i) => `w${i}\t${i < wrong ? 'VERB' : 'NOUN'}\n`).join('');
  const test = (wrong: number) =>
    compare(listed({ 'gold.tsv': column(0) }), listed({ 'a.tsv': column(100), 'b.tsv': column(wrong) }), {
      baseline: 'a',
    }).tests[0];
  expect(test(99)).toMatchObject({ metric: 'UPOS', pSentences: 1, significant: false });
  // 140 more errors lie in seven blocks of 20 words, and 2 of the 2⁷ ways to swap those are as extreme.
  expect(test(240)).toMatchObject({ test: 'permutation', pSentences: 2 / 128 });
});
