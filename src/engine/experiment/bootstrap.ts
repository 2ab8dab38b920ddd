import { quantile } from '../analysis/quantiles.ts';
import { type Random, seededRandom } from '../primitives/random.ts';
import type { CountTable } from '../scoring/metrics/count-table.ts';
import { builtInMetric, customMetric } from '../scoring/metrics/metric.ts';
import { LANES, withResampledSums } from './resampled-sums.ts';

export interface Sampling {
  resamples: number;
  seed: number;
}

export const DEFAULT_SAMPLING: Sampling = { resamples: 1000, seed: 1 };
export const SAMPLING_LIMITS = { resamples: { min: 100, max: 100_000 }, seed: { min: 0, max: 2 ** 32 - 1 } };
/** A difference with a smaller p is called significant. */
export const SIGNIFICANCE = 0.05;
/** Means of equal scores may differ by this much. */
export const ROUNDING = 1e-12;

/** The seed of one data set's resamples. */
export function seedFor(goldChecksum: string, { seed }: Sampling): number {
  return (parseInt(goldChecksum.slice(0, 8), 16) + seed - 1) >>> 0;
}

export type Interval = [low: number, high: number];

/** One system's counts for one metric. */
export interface Series {
  metric: string;
  table: CountTable;
}

/** One resample, with replacement: sets how many times each unit was picked. */
export function resample(times: Int32Array, random: Random): Int32Array {
  const { length } = times.fill(0);
  for (let i = 0; i < length; i++) times[(random() * length) | 0]++;
  return times;
}

/**
 * The paired bootstrap: each series' score in each resample. All series share each resample, which depends only on
 * the seed and the number of units.
 */
export function bootstrap({ series, resamples, seed }: Sampling & { series: Series[] }): Float64Array[] {
  const random = seededRandom(seed);
  const metrics = series.map(({ metric }) => builtInMetric(metric) ?? customMetric(metric));
  // A clean-up that drops gold tokens for one system can leave it a block short.
  const picked = new Int32Array(Math.max(0, ...series.map(({ table }) => table.size)));
  const scores = series.map(() => new Float64Array(resamples));
  const ownSums = series.map(({ table }) => new Float64Array(table.columns.length));
  const columns = series.flatMap(({ table }) => table.columns);
  withResampledSums(columns, picked.length, ({ times, sums }, addUp) => {
    for (let first = 0; first < resamples; first += LANES) {
      const lanes = Math.min(LANES, resamples - first);
      for (let lane = 0; lane < lanes; lane++) {
        resample(picked, random);
        for (let unit = 0; unit < picked.length; unit++) times[LANES * unit + lane] = picked[unit];
      }
      addUp();
      for (let i = 0, column = 1; i < series.length; column += ownSums[i++].length) {
        const own = ownSums[i];
        for (let lane = 0; lane < lanes; lane++) {
          for (let at = 0; at < own.length; at++) own[at] = sums[LANES * (column + at) + lane];
          scores[i][first + lane] = metrics[i].score(own);
        }
      }
    }
  });
  return scores;
}

/** The first system's score less the second's, in each resample. */
export function differences(first: Float64Array, second: Float64Array): Float64Array {
  const less = first.slice();
  for (let i = 0; i < less.length; i++) less[i] -= second[i];
  return less;
}

/** Puts the least values in order at the start or, with a step of -1, the greatest at the end. That is far quicker than sorting all. */
function withSortedEnd(values: Float64Array, step: 1 | -1): Float64Array {
  const count = Math.ceil(0.025 * values.length) + 2;
  const end = step > 0 ? 0 : values.length - 1;
  for (let i = 1; i < values.length; i++) {
    const value = values[end + step * i];
    let from = end + step * i;
    for (let at = Math.min(i, count) - 1; at >= 0 && step * value < step * values[end + step * at]; at--) {
      values[from] = values[end + step * at];
      values[(from = end + step * at)] = value;
    }
  }
  return values;
}

/** The 2.5th and 97.5th percentiles, interpolated between neighbours as NumPy does. */
export function interval(values: ArrayLike<number>): Interval {
  const copy = new Float64Array(values);
  return [quantile(withSortedEnd(copy, 1), 0.025), quantile(withSortedEnd(copy, -1), 0.975)];
}

/** Two-sided, from the differences d of B resamples: min(1, 2 · (min(#{d ≤ 0}, #{d ≥ 0}) + 1) / (B + 1)). */
export function pValue(d: ArrayLike<number>): number {
  let atMost = 0;
  let atLeast = 0;
  for (let i = 0; i < d.length; i++) {
    if (d[i] <= ROUNDING) atMost++;
    if (d[i] >= -ROUNDING) atLeast++;
  }
  return Math.min(1, (2 * (Math.min(atMost, atLeast) + 1)) / (d.length + 1));
}
