import { expect, test } from 'vitest';
import { bootstrap, differences, interval, pValue } from '../../src/engine/experiment/bootstrap.ts';
import { denseTable } from '../../src/engine/scoring/metrics/count-table.ts';

/** Sentences of ten gold words, of which the system made six and aligned five. */
function counts(correct: number[], metric = 'UPOS') {
  const columns = (metric === 'UPOS' ? [10, 6] : [5]).map((count) =>
    new Int32Array(correct.length).fill(count),
  );
  return { metric, table: denseTable(Int32Array.from(correct), ...columns) };
}

const A = counts([5, 1, 4, 2, 3, 0]);
const B = counts([2, 2, 5, 1, 3, 4]);
const seeded = (seed: number, ...series) => bootstrap({ series, resamples: 200, seed });

test('one seed gives one answer, whichever other systems take part', () => {
  expect(seeded(7, A)[0]).toEqual(seeded(7, B, A)[1]);
  expect(seeded(7, A)).not.toEqual(seeded(8, A));
});

test('a system against itself has p = 1', () => {
  const [first, second] = seeded(1, A, A);
  expect(pValue(differences(first, second))).toBe(1);
  expect(interval(differences(first, second))).toEqual([0, 0]);
});

test('sentences that are all alike give the score itself in either measure', () => {
  expect(interval(seeded(1, counts([4, 4, 4]))[0])).toEqual([8 / 16, 8 / 16]);
  expect(interval(seeded(1, counts([4, 4, 4], 'UPOS-aligned'))[0])).toEqual([0.8, 0.8]);
});

test('intervals and p follow their definitions', () => {
  expect(interval([100, 0])).toEqual([2.5, 97.5]);
  expect(pValue([-1, 0, 1, 1, 1, 1, 1, 1, 1])).toBe((2 * 3) / 10);
});
