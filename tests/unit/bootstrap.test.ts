import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bootstrap, differences, interval, pValue, resample } from '../../src/engine/experiment/bootstrap.ts';
import '../../src/engine/input/read.ts';
import { Kernel } from '../../src/engine/primitives/kernel.ts';
import { seededRandom } from '../../src/engine/primitives/random.ts';
import { denseTable, sparseColumn } from '../../src/engine/scoring/metrics/count-table.ts';
import { SEEDED } from '../support/arbitraries.ts';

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

test('an interval is read off the sorted values', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 0, max: 300 }), { minLength: 1, maxLength: 400, size: 'max' }),
      (values) => {
        const sorted = values.toSorted((a, b) => a - b);
        const expected = [0.025, 0.975].map((share) => {
          const at = share * (sorted.length - 1);
          return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
        });
        expect(interval(values)).toEqual(expected);
      },
    ),
    SEEDED,
  );
});

test.each(['with', 'without'])('each resample is scored on its own sums, %s WebAssembly', (how) => {
  if (how === 'without') vi.stubGlobal('WebAssembly', undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(Kernel.start() !== null).toBe(how === 'with');
  const correct = [
    [5, 1, 4, 2, 3, 0],
    [2, 2, 5, 1, 3, 4],
    [0.5, 0, 0, 1.25, 0, 4],
  ];
  const averaged = counts(correct[0]);
  averaged.table.columns[0] = sparseColumn(Float64Array.from(correct[2]));
  const [random, resamples] = [seededRandom(3), 21];
  const picks = Array.from({ length: resamples }, () => resample(new Int32Array(6), random));
  // Six sentences have 60 gold words and 36 of the system's.
  const expected = correct.map((own) =>
    Float64Array.from(
      picks,
      (times) => (2 * times.reduce((total, n, unit) => total + n * own[unit], 0)) / 96,
    ),
  );
  expect(bootstrap({ series: [A, B, averaged], resamples, seed: 3 })).toEqual(expected);
});
