import { expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { tagged } from '../support/conllu.ts';

const tokensOf = (gold: string[], system: string[]) =>
  evaluate(tagged(...gold), tagged(...system)).tokenization.tokens;
const near = (value: number) => expect.closeTo(value, 12);

test('BLEU of a merge pays the brevity penalty', () => {
  // Of the system's 6 tokens only the last is wrong, and it spoils one n-gram of each order.
  const { bleu, verdict } = tokensOf(['the cat sat on the mat .'], ['the cat sat on the mat.']);
  const [p1, p2, p3, p4] = [5 / 6, 4 / 5, 3 / 4, 2 / 3];
  const penalty = Math.exp(1 - 7 / 6);
  const score = penalty * (p1 * p2 * p3 * p4) ** (1 / 4);
  expect(verdict).toBe('under');
  expect(bleu).toMatchObject({
    matches: [5, 4, 3, 2],
    totals: [6, 5, 4, 3],
    precisions: [p1, p2, p3, p4].map(near),
    brevityPenalty: near(penalty),
    cumulative: [penalty * p1, penalty * Math.sqrt(p1 * p2), penalty * Math.cbrt(p1 * p2 * p3), score].map(
      near,
    ),
    score: near(score),
  });
});

test('BLEU clips repeated n-grams, and has no penalty for more tokens', () => {
  // The system has "a" 6 times and gold 4 times, so the n-grams are 6, 5, 4, 3 against 4, 3, 2, 1.
  const { bleu, verdict } = tokensOf(['a a a a aa'], ['a a a a a a']);
  expect(verdict).toBe('over');
  expect(bleu).toMatchObject({
    matches: [4, 3, 2, 1],
    totals: [6, 5, 4, 3],
    brevityPenalty: 1,
    score: near(((4 / 6) * (3 / 5) * (2 / 4) * (1 / 3)) ** (1 / 4)),
  });
});

test('BLEU is cut at gold sentences and is not smoothed', () => {
  // Two segments of 3 tokens have no 4-gram, though the system's one sentence has three.
  expect(tokensOf(['a b c', 'd e f'], ['a b c d e f']).bleu).toMatchObject({
    matches: [6, 4, 2, 0],
    totals: [6, 4, 2, 0],
    cumulative: [1, 1, 1, 0],
    score: 0,
  });
});

test('a split and a merge cancel out in the verdict, but not in exact sentences or regions', () => {
  const gold = ['ab c d', 'e f', 'gh i', 'jk', 'l m'];
  const system = ['a b cd', 'e f', 'g hi', 'j k', 'lm'];
  expect(tokensOf(gold, system)).toMatchObject({
    gold: 10,
    system: 10,
    verdict: 'perfect',
    sentences: { perfect: 3, exact: 1, over: 1, under: 1 },
    regions: { match: 2, split: 2, merge: 2, crossing: 1 },
  });
});
