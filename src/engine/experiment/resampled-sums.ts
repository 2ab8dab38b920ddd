import type { CountTable } from '../scoring/metrics/count-table.ts';

/** A column of counts, as what it adds to an earlier column in some units. */
interface Column {
  /** The earlier column, or -1 for none. */
  base: number;
  units: Int32Array;
  amounts: Int32Array | Float64Array;
}

/** How many of the columns before it a column is compared with. */
const LOOKED_BACK = 40;

function differingUnits(a: Int32Array, b: Int32Array, most: number): number {
  let count = 0;
  for (let unit = 0; unit < a.length && count < most; unit++) count += +(a[unit] !== b[unit]);
  return count;
}

function fromNearest(counts: Int32Array, earlier: readonly (Int32Array | null)[]): Column {
  let [base, fewest] = [-1, counts.length];
  for (let i = earlier.length - 1; i >= Math.max(0, earlier.length - LOOKED_BACK); i--) {
    const other = earlier[i];
    const count = other?.length === counts.length ? differingUnits(counts, other, fewest) : fewest;
    if (count < fewest) [base, fewest] = [i, count];
  }
  const [units, amounts] = [new Int32Array(fewest), new Int32Array(fewest)];
  const other = earlier[base];
  for (let unit = 0, at = 0; unit < counts.length; unit++) {
    if (counts[unit] === other?.[unit]) continue;
    units[at] = unit;
    amounts[at++] = counts[unit] - (other?.[unit] ?? 0);
  }
  return { base, units, amounts };
}

/** Four resamples are summed side by side, in a third of the time that they take in turn. */
export const LANES = 4;

function sumColumn(
  { base, units, amounts }: Column,
  times: Float64Array,
  sums: Float64Array[],
  at: number,
): void {
  let a = 0,
    b = 0,
    c = 0,
    d = 0;
  for (let i = 0; i < units.length; i++) {
    const from = LANES * units[i];
    const amount = amounts[i];
    a += times[from] * amount;
    b += times[from + 1] * amount;
    c += times[from + 2] * amount;
    d += times[from + 3] * amount;
  }
  sums[0][at] = a;
  sums[1][at] = b;
  sums[2][at] = c;
  sums[3][at] = d;
  if (base >= 0) for (const lane of sums) lane[at] += lane[base];
}

/**
 * Gives a function that sums each table's columns over `LANES` resamples, where `times[LANES * unit + lane]` says how
 * often a resample has a unit. Metrics and systems have the same counts in most sentences, so it adds up only what sets
 * a column apart from a similar one. The sums are by lane and table, and are overwritten by the next call.
 */
export function resampledSums(tables: readonly CountTable[]): (times: Float64Array) => Float64Array[][] {
  const columns: Column[] = [];
  const earlier: (Int32Array | null)[] = [];
  for (const { units, counts } of tables.flatMap((table) => table.columns)) {
    columns.push(units ? { base: -1, units, amounts: counts } : fromNearest(counts, earlier));
    earlier.push(units ? null : counts);
  }
  const sums = Array.from({ length: LANES }, () => new Float64Array(columns.length));
  const byTable = sums.map((lane) => {
    let end = 0;
    return tables.map((table) => lane.subarray(end, (end += table.columns.length)));
  });
  return (times) => {
    for (let at = 0; at < columns.length; at++) sumColumn(columns[at], times, sums, at);
    return byTable;
  };
}
