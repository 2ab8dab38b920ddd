import { expect, test } from 'vitest';
import { bootstrap, differences, interval, pValue } from '../../src/engine/experiment/bootstrap.ts';
import { countsOfMetric } from '../../src/engine/experiment/unit-counts.ts';
import { seededRandom } from '../../src/engine/primitives/random.ts';

/** Sentences of ten gold words, of which the system made six and aligned five. */
function counts(correct: number[], measure?: 'alignedAccuracy') {
  const each = (count: number) => new Int32Array(correct.length).fill(count);
  return countsOfMetric(
    { correct: Int32Array.from(correct), gold: each(10), system: each(6), aligned: each(5) },
    measure,
  );
}

const A = counts([5, 1, 4, 2, 3, 0]);
const B = counts([2, 2, 5, 1, 3, 4]);
const seeded = (seed: number) => ({ draws: 200, random: seededRandom(seed) });

test('one seed gives one answer, whichever other systems take part', () => {
  expect(bootstrap([A], seeded(7))[0]).toEqual(bootstrap([B, A], seeded(7))[1]);
  expect(bootstrap([A], seeded(7))).not.toEqual(bootstrap([A], seeded(8)));
});

test('a system against itself has p = 1', () => {
  const [first, second] = bootstrap([A, A], seeded(1));
  expect(pValue(differences(first, second))).toBe(1);
  expect(interval(differences(first, second))).toEqual([0, 0]);
});

test('sentences that are all alike give the score itself in either measure', () => {
  const drawn = (measure?) => interval(bootstrap([counts([4, 4, 4], measure)], seeded(1))[0]);
  expect(drawn()).toEqual([8 / 16, 8 / 16]);
  expect(drawn('alignedAccuracy')).toEqual([0.8, 0.8]);
});

test('intervals and p follow their definitions', () => {
  expect(interval([100, 0])).toEqual([2.5, 97.5]);
  expect(pValue([-1, 0, 1, 1, 1, 1, 1, 1, 1])).toBe((2 * 3) / 10);
});
