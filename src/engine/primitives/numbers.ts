/** As C's `%.2f` and its like give it. It differs from `toFixed` on exact ties, which go to the even digit. */
export function fixed(value: number, decimals: number): string {
  // At two decimals, a binary value ties only when it is an odd number of eighths, and then times 100 is exact.
  const isTie = Math.abs((value * 2 ** (decimals + 1)) % 2) === 1;
  if (!isTie) return value.toFixed(decimals);
  const below = Math.floor(value * 10 ** decimals);
  return ((below % 2 === 0 ? below : below + 1) / 10 ** decimals).toFixed(decimals);
}

export function twoDecimals(value: number): string {
  return fixed(value, 2);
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

/** In decimal units, as file managers show them. */
export function fileSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  const power = Math.min(3, Math.floor(Math.log10(bytes) / 3));
  const size = bytes / 1000 ** power;
  return `${size.toFixed(size < 10 ? 1 : 0)} ${['kB', 'MB', 'GB'][power - 1]}`;
}

/** A share as a short percentage for a crowded table, without the sign. */
export function roughPercent(fraction: number): string {
  if (fraction > 0 && fraction < 0.0005) return '<0.1';
  return fraction === 1 ? '100' : (100 * fraction).toFixed(1);
}

/** With a true minus sign in place of the hyphen. */
export function withMinus(number: string): string {
  return number.replace(/^-/, '−');
}
