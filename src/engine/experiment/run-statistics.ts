// @ts-expect-error jStat ships no types.
import jStat from 'jstat';
import { mean, sum } from '../scoring/metrics/scores.ts';
import { ROUNDING } from './bootstrap.ts';

/** A score over a system's runs. */
export interface Spread {
  mean: number;
  /** The sample standard deviation, or null for one run. */
  sd: number | null;
}

function variance(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}

export function spreadOf(values: readonly number[]): Spread {
  return { mean: mean(values), sd: values.length > 1 ? Math.sqrt(variance(values)) : null };
}

/** Welch's two-sided t-test. Null unless both have two runs or more. */
export function welchP(a: readonly number[], b: readonly number[]): number | null {
  if (a.length < 2 || b.length < 2) return null;
  const difference = mean(a) - mean(b);
  if (Math.abs(difference) < ROUNDING) return 1;
  const [ofA, ofB] = [variance(a) / a.length, variance(b) / b.length];
  if (Math.sqrt(ofA + ofB) < ROUNDING) return 0;
  const freedom = (ofA + ofB) ** 2 / (ofA ** 2 / (a.length - 1) + ofB ** 2 / (b.length - 1));
  return 2 * jStat.studentt.cdf(-Math.abs(difference) / Math.sqrt(ofA + ofB), freedom);
}

/** Holm's correction for multiple comparisons, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted: number[] = [];
  let floor = 0;
  [...pValues.keys()]
    .sort((x, y) => pValues[x] - pValues[y])
    .forEach(
      (i, rank) => (adjusted[i] = floor = Math.max(floor, Math.min(1, (pValues.length - rank) * pValues[i]))),
    );
  return adjusted;
}
