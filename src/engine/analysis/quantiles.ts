/** The value below which this share lies, interpolated between neighbours as NumPy does. */
export function quantile(sorted: ArrayLike<number>, share: number): number {
  const at = share * (sorted.length - 1);
  const below = sorted[Math.floor(at)];
  return below + (at % 1) * (sorted[Math.ceil(at)] - below);
}

export type FiveNumbers = Record<'min' | 'q1' | 'median' | 'q3' | 'max', number>;

/** What a box plot draws. */
export function fiveNumbers(values: readonly number[]): FiveNumbers {
  const sorted = Float64Array.from(values).sort();
  const [min, q1, median, q3, max] = [0, 0.25, 0.5, 0.75, 1].map((share) => quantile(sorted, share));
  return { min, q1, median, q3, max };
}
