import type { UnitCounts } from './unit-counts.ts';

type Counts = Int32Array | Float64Array;

/** A column of counts, as what it adds to an earlier column in some units. */
interface Column {
  /** The earlier column, or -1 for none. */
  base: number;
  units: Int32Array;
  amounts: Counts;
}

/** How many of the columns before it a column is compared with. */
const LOOKED_BACK = 80;

function differingUnits(a: Counts, b: Counts, most: number): number {
  let count = 0;
  for (let unit = 0; unit < a.length && count < most; unit++) count += +(a[unit] !== b[unit]);
  return count;
}

function fromNearest(counts: Counts, earlier: readonly (Counts | null)[]): Column {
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

/**
 * Gives a function that sums each series' tallies over one draw, which has each unit so many times. Metrics and
 * systems have the same counts in most sentences, so it adds up only what sets a column apart from a similar one.
 * The sums are overwritten by the next call.
 */
export function drawnSums(series: readonly UnitCounts[]): (times: Int32Array) => Float64Array[] {
  const columns: Column[] = [];
  const earlier: (Counts | null)[] = [];
  for (const { units, correct, gold, system } of series.flatMap(({ tallies }) => tallies))
    for (const counts of [correct, gold, system]) {
      columns.push(units ? { base: -1, units, amounts: counts } : fromNearest(counts, earlier));
      earlier.push(units ? null : counts);
    }
  const sums = new Float64Array(columns.length);
  let end = 0;
  const bySeries = series.map(({ tallies }) => sums.subarray(end, (end += 3 * tallies.length)));

  return (times) => {
    for (let at = 0; at < columns.length; at++) {
      const { base, units, amounts } = columns[at];
      let total = base < 0 ? 0 : sums[base];
      for (let i = 0; i < units.length; i++) total += times[units[i]] * amounts[i];
      sums[at] = total;
    }
    return bySeries;
  };
}
