import { mean, sum } from '../scoring/metrics/scores.ts';
import { ROUNDING } from './figures.ts';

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

const STEPS = 600;

/**
 * P(|T| ≥ t) under Student's t. With φ = atan(√ν / t) the density is sin^(ν−1) φ, which Simpson's rule
 * integrates over u = φ^¼, where it is smooth at 0.
 */
function studentTail(t: number, freedom: number): number {
  const area = (angle: number): number => {
    const step = angle ** 0.25 / STEPS;
    let total = 0;
    for (let i = 1; i <= STEPS; i++)
      total +=
        (i === STEPS ? 1 : i % 2 ? 4 : 2) * (i * step) ** 3 * Math.sin((i * step) ** 4) ** (freedom - 1);
    return total * step;
  };
  return Math.min(1, area(Math.atan2(Math.sqrt(freedom), Math.abs(t))) / area(Math.PI / 2));
}

/** Welch's two-sided t-test. Null unless both have two runs or more. */
export function welchP(a: readonly number[], b: readonly number[]): number | null {
  if (a.length < 2 || b.length < 2) return null;
  const difference = mean(a) - mean(b);
  if (Math.abs(difference) < ROUNDING) return 1;
  const [ofA, ofB] = [variance(a) / a.length, variance(b) / b.length];
  if (Math.sqrt(ofA + ofB) < ROUNDING) return 0;
  const freedom = (ofA + ofB) ** 2 / (ofA ** 2 / (a.length - 1) + ofB ** 2 / (b.length - 1));
  return studentTail(difference / Math.sqrt(ofA + ofB), freedom);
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
