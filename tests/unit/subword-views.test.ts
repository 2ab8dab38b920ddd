import { expect, test } from 'vitest';
import { gridLines } from '../../src/engine/analysis/sentence-pieces.ts';
import { mirrorFor, modelIn, tokenizerUrl } from '../../src/engine/catalog/addresses.ts';
import { experimentTable } from '../../src/engine/experiment/experiment-table.ts';
import { tokenizerAdvice } from '../../src/engine/experiment/tokenizer-advice.ts';
import { heatOf } from '../../src/engine/export/score-heat.ts';
import { train } from '../../src/engine/playground/merges.ts';
import { metricNamed } from '../../src/engine/scoring/metrics/metric.ts';

/** A negative fertility stands for one that loses text. */
const experimentOf = (fertilities: Record<string, number[]>) => ({
  datasets: ['en', 'fi', 'th'].map((name) => ({ name })),
  systems: Object.entries(fertilities).map(([name, values]) => ({
    id: name,
    name,
    runs: [''],
    outputs: [
      values.map((value) => ({
        result: {
          unofficial: value < 0,
          scores: { Fertility: { status: 'scored', value: Math.abs(value) } },
        },
      })),
    ],
  })),
});

test('the advice names the best for each data set, and never one that loses text', () => {
  expect(tokenizerAdvice(experimentOf({ a: [1, 2, 5], b: [2, 3, 3], c: [3, 4, -1] }))).toBe(
    'a needs the fewest pieces for en (1.000 a token) and fi (2.000), and b for th (3.000); c loses text in th.',
  );
  expect(tokenizerAdvice(experimentOf({ a: [1, -2, -5], b: [1, -3, -3] }))).toBe(
    'a and b need the fewest pieces for en (1.000 a token); a and b lose text in some of fi and th.',
  );
});

test('heat runs by doublings from the worst score to the best, without averages and lost text', () => {
  const fertility = metricNamed('Fertility');
  const table = experimentTable(experimentOf({ a: [1, 2, 16], b: [4, 8, -99] }), fertility, [fertility]);
  expect([...heatOf(table).values()]).toEqual([1, 0.75, 0, 0.5, 0.25]);
});

test('rows share a line where they cut alike, and a lone space has a track', () => {
  const rows = [
    [2, 3],
    [0, 2, 2, 2.5, 3],
  ].map((ends) => ends.map((end) => ({ end })));
  expect(gridLines(rows)).toEqual([
    [2, 5],
    [1, 2, 3, 4, 5],
  ]);
});

test('merges take the commonest pair, and apply in order to other text', () => {
  // lo and ow come 3 times, and lo is first. Then lo+w comes 3 times.
  const { merges, texts } = train({ text: 'Low, low, lower', steps: 2 }, ['slow owl']);
  expect(merges).toEqual([
    { left: 'l', right: 'o', count: 3 },
    { left: 'lo', right: 'w', count: 3 },
  ]);
  expect(texts.map(({ words }) => words.flat().join(' '))).toEqual(['low low low e r', 's low o w l']);
  expect(train({ text: '', steps: 3 }, []).texts[0].fertility).toBe(0);
});

test('a model is known by its name or its page, and only its tokenizer is mirrored', () => {
  const given = [' org/m-1.5 ', 'gpt2', 'https://huggingface.co/org/m/tree/main', 'a/../b', 'two words'];
  expect(given.map(modelIn)).toEqual(['org/m-1.5', 'gpt2', 'org/m', null, null]);
  expect(mirrorFor(tokenizerUrl('org/m'))?.[0]).toBe('models');
  expect(mirrorFor('https://huggingface.co/datasets/org/d/resolve/main/test.conllu')).toBeNull();
});
