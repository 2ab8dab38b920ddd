import { quantile } from '../analysis/quantiles.ts';
import type { OnFraction } from '../primitives/progress.ts';
import type { Random } from '../primitives/random.ts';

import { drawnSums, LANES } from './drawn-sums.ts';
import { scoreOfTallies } from './figures.ts';
import type { UnitCounts } from './unit-counts.ts';

export const DEFAULT_DRAWS = 1000;
export const DEFAULT_SEED = 1;
/** A difference with a smaller p is called significant. */
export const SIGNIFICANCE = 0.05;

const PROGRESS_STEPS = 50;

export type Interval = [low: number, high: number];

export interface BootstrapOptions {
  draws: number;
  /** Pass one generator on from data set to data set, so that their draws are independent. */
  random: Random;

  onFraction?: OnFraction;
}

/** One draw, with replacement: sets how many times each sentence was picked. */
export function resample(times: Int32Array, random: Random): Int32Array {
  const { length } = times.fill(0);
  for (let i = 0; i < length; i++) times[(random() * length) | 0]++;
  return times;
}

/** The score of the test set as it is. */
export function wholeScore(counts: UnitCounts): number {
  return scoreOfTallies(
    counts.formula,
    drawnSums([counts])(new Float64Array(LANES * counts.size).fill(1))[0][0],
  );
}

/**
 * The paired bootstrap: for each series (one figure of one system), its score in each draw. All series
 * share each draw, and the draws depend only on the generator and the number of sentences.
 */
export function bootstrap(
  series: readonly UnitCounts[],
  { draws, random, onFraction }: BootstrapOptions,
): Float64Array[] {
  // A clean-up that drops gold tokens for one system can leave it a block short.
  const times = new Int32Array(Math.max(0, ...series.map(({ size }) => size)));
  const scores = series.map(() => new Float64Array(draws));
  const step = LANES * Math.ceil(draws / LANES / PROGRESS_STEPS);
  const sumsIn = drawnSums(series);
  const sideBySide = new Float64Array(LANES * times.length);
  for (let first = 0; first < draws; first += LANES) {
    if (first % step === 0) onFraction?.(first / draws);
    const lanes = Math.min(LANES, draws - first);
    for (let lane = 0; lane < lanes; lane++) {
      resample(times, random);
      for (let unit = 0; unit < times.length; unit++) sideBySide[LANES * unit + lane] = times[unit];
    }
    const sums = sumsIn(sideBySide);
    for (let lane = 0; lane < lanes; lane++)
      for (let i = 0; i < series.length; i++)
        scores[i][first + lane] = scoreOfTallies(series[i].formula, sums[lane][i]);
  }
  return scores;
}

/** The first system's score less the second's, draw by draw. */
export function differences(first: Float64Array, second: Float64Array): Float64Array {
  return first.map((score, draw) => score - second[draw]);
}

/** The 2.5th and 97.5th percentiles, interpolated between neighbours as NumPy does. */
export function interval(values: ArrayLike<number>): Interval {
  const sorted = Float64Array.from(values).sort();
  return [quantile(sorted, 0.025), quantile(sorted, 0.975)];
}

/** Two-sided, from the differences d of B draws: min(1, 2 · (min(#{d ≤ 0}, #{d ≥ 0}) + 1) / (B + 1)). */
export function pValue(d: ArrayLike<number>): number {
  let atMost = 0;
  let atLeast = 0;
  for (let draw = 0; draw < d.length; draw++) {
    if (d[draw] <= 0) atMost++;
    if (d[draw] >= 0) atLeast++;
  }
  return Math.min(1, (2 * (Math.min(atMost, atLeast) + 1)) / (d.length + 1));
}

export interface Sampling {
  draws: number;
  seed: number;
}

export function meanOfDraws(series: readonly Float64Array[]): Float64Array {
  const totals = new Float64Array(series[0].length);
  for (const scores of series) for (let draw = 0; draw < totals.length; draw++) totals[draw] += scores[draw];
  return totals.map((total) => total / series.length);
}
