import { expect, test } from 'vitest';
import { headToHead, sharedOutcomes, together } from '../../src/engine/analysis/across-systems.ts';
import { examplePage } from '../../src/engine/analysis/examples.ts';
import { findHits } from '../../src/engine/analysis/find.ts';
import { auditGold } from '../../src/engine/analysis/annotation/suspects.ts';
import { distinctNames } from '../../src/engine/experiment/path-names.ts';
import { pText } from '../../src/engine/experiment/verdict.ts';
import { ITEM_METRICS } from '../../src/engine/scoring/metrics/item-metrics.ts';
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
  const { total, byTag } = headToHead(together([pair.a, pair.b], []), 'UPOS');
  expect(total).toMatchObject({ gold: 5, all: 1, first: 2, others: 1, none: 1 });
  expect(Object.fromEntries(byTag.map(({ tag, first, others }) => [tag, first - others]))).toEqual({
    DET: 0,
    ADJ: 1,
    NOUN: 1,
    VERB: -1,
    ADP: 0,
  });
});

/** Long enough for a second page of examples. */
const PAIRS = [1, 2, 3, 4, 5]
  .map((seed) => generatePair(seed, 200))
  .map(({ gold, system }) => ({ a: scoredPair(gold, gold), b: scoredPair(gold, system) }));

test.each(ITEM_METRICS)('%s: tallies sum to the headline counts and open as many examples', (metric) => {
  for (const pair of PAIRS) {
    const both = together([pair.a, pair.b], ['a', 'b']);
    const { total, byTag } = headToHead(both, metric);
    for (const [winner, own] of [
      ['first', pair.a],
      ['others', pair.b],
    ] as const) {
      // The enhanced metrics count edges, and the tallies words.
      if (!metric.startsWith('E'))
        expect(total.all + total[winner]).toBe(totalOf(own.counts[metric]).correct);
      if (byTag.length > 0) expect(byTag.reduce((sum, row) => sum + row[winner], 0)).toBe(total[winner]);
      for (const row of [{ ...total, tag: undefined }, ...byTag]) {
        const selection = {
          kind: 'shared',
          metric,
          right: winner,
          tag: row.tag,
        } as const;
        const pageAt = (page: number) => examplePage(both, { selection, page });
        const { pages, examples: shown } = pageAt(0);
        for (let page = 1; page < pages; page++) shown.push(...pageAt(page).examples);
        const hits = findHits(both, selection).bySentence(shown.map(({ index }) => index));
        expect([...hits.values()].flat()).toHaveLength(row[winner]);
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

test('a system with several runs has the answer that most of them give, and one vote', () => {
  const gold = tagged('a/N b/N c/N');
  const runs = (runOf: string, ...all: string[]) =>
    all.map((tags) => ({ ...scoredPair(gold, tagged(tags)), runOf }));
  // Most runs of both call "a" X. Most of ours have "b" right, and no answer of theirs for "c" has a majority.
  const all = together(
    [
      ...runs('ours', 'a/X b/N c/X', 'a/X b/N c/X', 'a/N b/X c/X'),
      ...runs('theirs', 'a/X b/X c/X', 'a/X b/X c/Y', 'a/X b/X c/N'),
    ],
    [],
  );
  expect(auditGold(all)).toMatchObject({
    voters: { UPOS: 2 },
    suspects: [{ form: 'a', systems: 'X', votes: 2 }],
  });
  expect(sharedOutcomes(all, 'UPOS')).toMatchObject({
    gold: 3,
    all: 0,
    none: 2,
    alone: [
      { first: 1, others: 0 },
      { first: 0, others: 1 },
    ],
  });
});
