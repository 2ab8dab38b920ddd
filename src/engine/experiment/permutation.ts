import { seededRandom } from '../primitives/random.ts';
import { addedColumns, type CountColumn, type CountTable, linedUp } from '../scoring/metrics/count-table.ts';
import type { Metric } from '../scoring/metrics/metric.ts';
import { ROUNDING, type Sampling } from './bootstrap.ts';

/** Where two systems differ in fewer units than this, the bootstrap gives too many false alarms. */
export const FEW_UNITS = 50;

/** One score in a mean of scores, with both systems' counts. Terms of one data set share its units. */
export interface PairedTerm {
  dataset: number;
  metric: Metric;
  weight: number;
  a: CountTable;
  b: CountTable;
}

/** Two systems' sums, and what each unit that differs moves from one to the other. */
interface FewDifferences {
  a: number[];
  b: number[];
  /** By unit: a place in the sums, and B's count there less A's. */
  moves: Map<number, [place: number, amount: number][]>;
}

/** Null if they are not few. */
function fewDifferences({ a, b }: PairedTerm): FewDifferences | null {
  const found: FewDifferences = { a: [], b: [], moves: new Map() };
  const size = Math.max(a.size, b.size);
  const byUnit = (column?: CountColumn): ArrayLike<number> =>
    column && !column.units && column.counts.length === size ? column.counts : addedColumns([column], size);
  for (const [place, [first, second]] of linedUp([a, b]).columns.entries()) {
    const [ofA, ofB] = [byUnit(first), byUnit(second)];
    let [totalA, totalB] = [0, 0];
    for (let unit = 0; unit < size; unit++) {
      totalA += ofA[unit];
      totalB += ofB[unit];
      if (ofA[unit] === ofB[unit]) continue;
      found.moves.set(unit, [...(found.moves.get(unit) ?? []), [place, ofB[unit] - ofA[unit]]]);
      if (found.moves.size >= FEW_UNITS) return null;
    }
    found.a.push(totalA);
    found.b.push(totalB);
  }
  return found;
}

/**
 * The paired permutation test: the share of ways to swap the differing units between the systems that give a
 * difference at least as large as the observed one. Null if the units are not few.
 */
export function permutationP(terms: readonly PairedTerm[], { resamples, seed }: Sampling): number | null {
  const places = new Map<string, number>();
  const parts = [];
  for (const term of terms) {
    const [{ dataset, metric, weight }, differences] = [term, fewDifferences(term)];
    if (!differences) return null;
    const moves = [...differences.moves]
      .sort(([x], [y]) => x - y)
      .map(([unit, amounts]) => {
        const key = `${unit} ${dataset}`;
        places.set(key, places.get(key) ?? places.size);
        return { unit: places.get(key) ?? 0, amounts };
      });
    if (moves.length > 0) parts.push({ ...differences, metric, weight, moves });
  }
  if (places.size >= FEW_UNITS) return null;

  const isExact = 2 ** places.size <= resamples;
  const random = seededRandom(seed);
  // Way 0 swaps nothing. It is the observed one, and counts among the random ones too.
  const ways = isExact ? 2 ** places.size : resamples + 1;
  let observed = 0;
  let asLarge = 0;
  for (let way = 0; way < ways; way++) {
    const swapped = Array.from(places.values(), (unit) =>
      isExact ? (way >> unit) & 1 : way && random() < 0.5,
    );
    let difference = 0;
    for (const { metric, weight, moves, ...totals } of parts) {
      const [a, b] = [[...totals.a], [...totals.b]];
      for (const { unit, amounts } of moves)
        for (const [place, amount] of swapped[unit] ? amounts : []) {
          a[place] += amount;
          b[place] -= amount;
        }
      difference += weight * (metric.score(a) - metric.score(b));
    }
    if (way === 0) observed = Math.abs(difference);
    if (Math.abs(difference) >= observed - ROUNDING) asLarge++;
  }
  return asLarge / ways;
}
