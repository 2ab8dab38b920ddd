import { mean, sum } from '../scoring/metrics/scores.ts';

/** Means of equal scores can differ by this much through rounding alone. */
const TIE = 1e-12;

const isConstant = (values: readonly number[]): boolean =>
  values.every((value) => Math.abs(value - values[0]) < TIE);

/** Pearson's r, from −1 to 1. Null if either vector is constant. */
export function pearson(xs: readonly number[], ys: readonly number[]): number | null {
  if (isConstant(xs) || isConstant(ys)) return null;
  const [dx, dy] = [xs, ys].map((values) => {
    const centre = mean(values);
    return values.map((value) => value - centre);
  });
  const dot = (a: number[], b: number[]): number => sum(a.map((value, i) => value * b[i]));
  return Math.max(-1, Math.min(1, dot(dx, dy) / Math.sqrt(dot(dx, dx) * dot(dy, dy))));
}

/** From 1 upwards. Tied values share the mean of their ranks. */
function ranks(values: readonly number[]): number[] {
  return values.map((value) => {
    const below = values.filter((other) => value - other >= TIE).length;
    const tied = values.filter((other) => Math.abs(value - other) < TIE).length;
    return below + (tied + 1) / 2;
  });
}

/** Spearman's ρ: Pearson's r between the ranks. */
export function spearman(xs: readonly number[], ys: readonly number[]): number | null {
  return pearson(ranks(xs), ranks(ys));
}

export const CORRELATIONS = { Pearson: pearson, Spearman: spearman };
export type Correlation = keyof typeof CORRELATIONS;

export interface CorrelationCell {
  value: number;
  /** From 0 for the matrix's lowest value to 1 for a perfect correlation. */
  heat: number;
}

/** Scores correlate highly as a rule, so a scale from −1 would give every cell the same colour. */
export function correlationMatrix(
  kind: Correlation,
  vectors: readonly (readonly number[])[],
): (CorrelationCell | null)[][] {
  const values = vectors.map((a) => vectors.map((b) => CORRELATIONS[kind](a, b)));
  const lowest = values.flat().reduce<number>((low, value) => Math.min(low, value ?? 1), 1);
  const heatOf = (value: number): number => (1 - lowest < TIE ? 1 : (value - lowest) / (1 - lowest));
  return values.map((row) => row.map((value) => (value === null ? null : { value, heat: heatOf(value) })));
}
