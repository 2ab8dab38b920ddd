// @ts-expect-error jStat ships no types.
import jStat from 'jstat';
import { mean, variance } from '../scoring/metrics/scores.ts';
import { ROUNDING } from './bootstrap.ts';

function tTest(difference: number, error: number, freedom: number): number {
  if (Math.abs(difference) < ROUNDING) return 1;
  return error < ROUNDING ? 0 : 2 * jStat.studentt.cdf(-Math.abs(difference) / error, freedom);
}

/** Welch's two-sided t-test. Null unless both have two runs or more. */
export function welchP(a: readonly number[], b: readonly number[]): number | null {
  if (a.length < 2 || b.length < 2) return null;
  const [ofA, ofB] = [variance(a) / a.length, variance(b) / b.length];
  const freedom = (ofA + ofB) ** 2 / (ofA ** 2 / (a.length - 1) + ofB ** 2 / (b.length - 1));
  return tTest(mean(a) - mean(b), Math.sqrt(ofA + ofB), freedom);
}

/** The same question where `a` is taken to vary as little as the baseline does, so that its own instability is no excuse. */
export function pByBaseline(a: readonly number[], baseline: readonly number[]): number | null {
  if (a.length < 2 || baseline.length < 2) return null;
  const error = Math.sqrt(variance(baseline) * (1 / a.length + 1 / baseline.length));
  return tTest(mean(a) - mean(baseline), error, baseline.length - 1);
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
