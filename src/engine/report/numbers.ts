/** Two decimals as C's `%.2f` gives them. It differs from `toFixed` on exact ties, which go to the even digit. */
export function twoDecimals(value: number): string {
  // A binary value ties only when it is an odd number of eighths, and then times 100 is exact.
  const isTie = Math.abs((value * 8) % 2) === 1;
  if (!isTie) return value.toFixed(2);
  const below = Math.floor(value * 100);
  return ((below % 2 === 0 ? below : below + 1) / 100).toFixed(2);
}

/** A fraction as a percentage with two decimals, without the sign. */
export function percent(fraction: number): string {
  return twoDecimals(100 * fraction);
}

/** With commas between thousands, in every locale. */
export function integer(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 word", "2,000 words". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${integer(count)} ${count === 1 ? singular : plural}`;
}
