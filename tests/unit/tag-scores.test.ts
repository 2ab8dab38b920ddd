import { expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { scoreTags } from '../../src/engine/scoring/metrics/tag-scores.ts';
import { tagged } from '../support/conllu.ts';

const near = (value: number) => expect.closeTo(value, 12);

// The system mistags c and d and splits ef. That makes 8 rows, for 6 gold and 7 system words:
//
//         TP FP FN TN   P    R    F1
//   NOUN   2  1  1  4  2/3  2/3  2/3
//   VERB   1  2  2  3  1/3  1/3  1/3
//   X      0  1  0  7   0    0    0
const GOLD = tagged('a/NOUN b/VERB', 'c/NOUN d/VERB ef/VERB g/NOUN');
const SYSTEM = tagged('a/NOUN b/VERB', 'c/VERB d/X e/VERB f/NOUN g/NOUN');
const upos = () => evaluate(GOLD, SYSTEM).tags.upos;

test('the matrix has a row for each aligned pair and each unaligned word', () => {
  const cells = [
    ['NOUN', 'NOUN', 2],
    ['VERB', 'VERB', 1],
    ['NOUN', 'VERB', 1],
    ['VERB', 'X', 1],
    ['VERB', null, 1],
    [null, 'VERB', 1],
    [null, 'NOUN', 1],
  ];
  expect(upos().confusion.toSorted()).toEqual(cells.toSorted());
});

test('each tag is scored against all other rows', () => {
  expect(upos().perTag).toMatchObject({
    NOUN: { tp: 2, fp: 1, fn: 1, tn: 4, f1: near(2 / 3), accuracy: 6 / 8 },
    VERB: { tp: 1, fp: 2, fn: 2, tn: 3, f1: near(1 / 3), accuracy: 4 / 8 },
    X: { tp: 0, fp: 1, fn: 0, tn: 7, precision: 0, recall: 0, f1: 0, accuracy: 7 / 8 },
  });
});

test('the averages cover the tags of either file', () => {
  expect(upos()).toMatchObject({
    classes: 3,
    accuracy: near(3 / 6),
    macroPrecision: near((2 / 3 + 1 / 3 + 0) / 3),
    macroRecall: near((2 / 3 + 1 / 3 + 0) / 3),
    macroF1: near((2 / 3 + 1 / 3 + 0) / 3),
    macroAccuracy: near((6 / 8 + 4 / 8 + 7 / 8) / 3),
    microF1: near((2 * 3) / (6 + 7)),
    weightedF1: near((3 * (2 / 3) + 3 * (1 / 3)) / 6),
    flawlessSentences: 1,
  });
});

test("they can cover gold's tags only", () => {
  const scores = scoreTags(upos().confusion, { goldTagsOnly: true });
  expect(scores).toMatchObject({ classes: 2, macroF1: near((2 / 3 + 1 / 3) / 2) });
});

test('they can cover aligned words only', () => {
  // Five rows remain. NOUN has TP 2, FP 0, FN 1, and VERB has TP 1, FP 1, FN 1.
  expect(scoreTags(upos().confusion, { alignedOnly: true })).toMatchObject({
    accuracy: near(3 / 5),
    macroPrecision: near((1 + 1 / 2 + 0) / 3),
    macroRecall: near((2 / 3 + 1 / 2 + 0) / 3),
    macroF1: near((4 / 5 + 1 / 2 + 0) / 3),
  });
});

test.each(['__proto__', 'constructor', 'null'])('%s is a tag like any other', (tag) => {
  const { perTag } = evaluate(tagged(`a/${tag}`), tagged(`a/${tag}`)).tags.upos;
  expect(Object.entries(perTag)).toMatchObject([[tag, { tp: 1, fp: 0, fn: 0 }]]);
});
