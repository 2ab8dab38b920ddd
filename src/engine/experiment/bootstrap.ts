import { quantile } from '../analysis/quantiles.ts';
import type { OnFraction } from '../primitives/progress.ts';
import type { Random } from '../primitives/random.ts';
import { ratio } from '../scoring/metrics/scores.ts';
import type { SentenceCounts } from '../scoring/metrics/sentence-counts.ts';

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
  /** F1 by default. Counts that have no `aligned` always give F1. */
  measure?: 'f1' | 'alignedAccuracy';
  onFraction?: OnFraction;
}

/** One draw, with replacement: sets how many times each sentence was picked. */
export function resample(times: Int32Array, random: Random): Int32Array {
  const { length } = times.fill(0);
  for (let i = 0; i < length; i++) times[(random() * length) | 0]++;
  return times;
}

/** A score as a quotient of two sums over sentences. */
interface Quotient {
  parts: Int32Array;
  wholes: Int32Array;
}

function quotientOf({ correct, gold, system, aligned }: SentenceCounts, overAligned: boolean): Quotient {
  if (overAligned && aligned) return { parts: correct, wholes: aligned };
  return { parts: correct.map((count) => 2 * count), wholes: gold.map((count, i) => count + system[i]) };
}

function scoreDraw({ parts, wholes }: Quotient, times: Int32Array): number {
  let part = 0;
  let whole = 0;
  for (let i = 0; i < times.length; i++) {
    part += times[i] * parts[i];
    whole += times[i] * wholes[i];
  }
  return ratio(part, whole);
}

/**
 * The paired bootstrap: for each series (one metric of one system), its score in each draw. All series
 * share each draw, and the draws depend only on the generator and the number of sentences.
 */
export function bootstrap(
  series: readonly SentenceCounts[],
  { draws, random, measure = 'f1', onFraction }: BootstrapOptions,
): Float64Array[] {
  const times = new Int32Array(series[0]?.gold.length ?? 0);
  if (series.some(({ gold }) => gold.length !== times.length))
    throw new Error('Systems can be compared only on the same gold sentences.');
  const quotients = series.map((counts) => quotientOf(counts, measure === 'alignedAccuracy'));
  const scores = series.map(() => new Float64Array(draws));
  const step = Math.ceil(draws / PROGRESS_STEPS);
  for (let draw = 0; draw < draws; draw++) {
    if (draw % step === 0) onFraction?.(draw / draws);
    resample(times, random);
    for (let i = 0; i < quotients.length; i++) scores[i][draw] = scoreDraw(quotients[i], times);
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
