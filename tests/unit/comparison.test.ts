import { expect, test } from 'vitest';
import { together } from '../../src/engine/analysis/across-systems.ts';
import { examplePage } from '../../src/engine/analysis/examples.ts';
import { headToHead, pairedOutcomes, SIDES } from '../../src/engine/experiment/head-to-head.ts';
import { distinctNames } from '../../src/engine/experiment/ranking.ts';
import { pText } from '../../src/engine/experiment/verdict.ts';
import { METRICS } from '../../src/engine/scoring/metrics/metrics.ts';
import { totalOf } from '../../src/engine/scoring/metrics/sentence-counts.ts';
import { tagged } from '../support/conllu.ts';
import { generatePair } from '../support/generate-pair.js';
import { scoredPair } from '../support/scored-pair.ts';

test('a word lost to a merge counts for the other system', () => {
  const gold = tagged('a/DET big/ADJ dog/NOUN ran/VERB off/ADP');
  const pair = {
    a: scoredPair(gold, tagged('a/DET big/ADJ dog/NOUN ran/NOUN off/X')),
    b: scoredPair(gold, tagged('a/DET bigdog/NOUN ran/VERB off/X')),
  };
  const { total, byTag } = headToHead(pairedOutcomes(pair, 'UPOS')!);
  expect(total).toEqual({ gold: 5, both: 1, a: 2, b: 1, neither: 1 });
  expect(Object.fromEntries(byTag.map(({ tag, net }) => [tag, net]))).toEqual({
    DET: 0,
    ADJ: 1,
    NOUN: 1,
    VERB: -1,
    ADP: 0,
  });
});

test.each(METRICS)('%s: tallies sum to the headline counts and open as many examples', (metric) => {
  for (let seed = 1; seed <= 5; seed++) {
    const { gold, system } = generatePair(seed, 400);
    const pair = { a: scoredPair(gold, gold), b: scoredPair(gold, system) };
    const outcomes = pairedOutcomes(pair, metric)!;
    const { total, byTag } = headToHead(outcomes);
    for (const winner of SIDES) {
      // The enhanced metrics count edges, and the tallies words.
      if (!metric.startsWith('E'))
        expect(total.both + total[winner]).toBe(totalOf(pair[winner].counts[metric]).correct);
      if (byTag.length > 0) expect(byTag.reduce((sum, row) => sum + row[winner], 0)).toBe(total[winner]);
      for (const row of [{ ...total, tag: undefined }, ...byTag]) {
        const both = together([pair.a, pair.b], ['a', 'b']);
        const selection = {
          kind: 'shared',
          metric,
          right: winner === 'a' ? 'first' : 'others',
          tag: row.tag,
        } as const;
        const pageAt = (page: number) => examplePage(both, { selection, page });
        const shown = Array.from({ length: pageAt(0).pages }, (_, page) => pageAt(page).examples).flat();
        expect(shown.reduce((sum, { hits }) => sum + hits, 0)).toBe(row[winner]);
      }
    }
  }
});

test('rounding never moves p across the threshold or to zero', () => {
  expect([50 / 1001, 0.0504, 0.0001, 1].map(pText)).toEqual(['<0.05', '0.050', '<0.001', '1.000']);
});

test('systems that share a name are numbered', () => {
  expect(distinctNames(['x', 'y', 'x'])).toEqual(['x (1)', 'y', 'x (3)']);
});
