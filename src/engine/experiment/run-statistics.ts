// @ts-expect-error jStat ships no types.
import jStat from 'jstat';
import { mean, variance } from '../scoring/metrics/scores.ts';
import { ROUNDING } from './bootstrap.ts';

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
