import { seededRandom } from '../primitives/random.ts';
import { addedColumns, type CountColumn, type CountTable, linedUp } from '../scoring/metrics/count-table.ts';
import type { Metric } from '../scoring/metrics/metric.ts';
import { sum } from '../scoring/metrics/scores.ts';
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

/** A unit in which two systems differ: at a place in the sums, B's count less A's. */
interface Move {
  unit: number;
  place: number;
  amount: number;
}

/** Null if the units are not few. */
function fewMoves({ a, b }: PairedTerm): Move[] | null {
  const [moves, units, size] = [[] as Move[], new Set<number>(), Math.max(a.size, b.size)];
  const byUnit = (column?: CountColumn): ArrayLike<number> =>
    column && !column.units && column.counts.length === size ? column.counts : addedColumns([column], size);
  for (const [place, [first, second]] of linedUp([a, b]).columns.entries()) {
    const [ofA, ofB] = [byUnit(first), byUnit(second)];
    for (let unit = 0; unit < size; unit++) {
      if (ofA[unit] === ofB[unit]) continue;
      if (units.add(unit).size >= FEW_UNITS) return null;
      moves.push({ unit, place, amount: ofB[unit] - ofA[unit] });
    }
  }
  return moves.sort((x, y) => x.unit - y.unit);
}

/**
 * The paired permutation test: the share of ways to swap the differing units between the systems that give a
 * difference at least as large as the observed one. Null if the units are not few.
 */
export function permutationP(terms: readonly PairedTerm[], { resamples, seed }: Sampling): number | null {
  const places = new Map<string, number>();
  const parts = [];
  for (const term of terms) {
    const moves = fewMoves(term);
    if (!moves) return null;
    for (const move of moves) {
      const key = `${move.unit} ${term.dataset}`;
      places.set(key, (move.unit = places.get(key) ?? places.size));
    }
    if (places.size >= FEW_UNITS) return null;
    if (moves.length === 0) continue;
    const { columns } = linedUp([term.a, term.b]);
    const totals = [0, 1].map((side) => Float64Array.from(columns, (each) => sum(each[side]?.counts ?? [])));
    parts.push({ term, moves, totals, a: totals[0].slice(), b: totals[1].slice() });
  }

  const isExact = 2 ** places.size <= resamples;
  const random = seededRandom(seed);
  // Way 0 swaps nothing. It is the observed one, and counts among the random ones too.
  const ways = isExact ? 2 ** places.size : resamples + 1;
  const swapped = new Uint8Array(places.size);
  let observed = 0;
  let asLarge = 0;
  for (let way = 0; way < ways; way++) {
    for (let unit = 0; unit < swapped.length; unit++)
      swapped[unit] = isExact ? (way >> unit) & 1 : way && +(random() < 0.5);
    let difference = 0;
    for (const { term, moves, totals, a, b } of parts) {
      a.set(totals[0]);
      b.set(totals[1]);
      for (const { unit, place, amount } of moves) {
        a[place] += swapped[unit] * amount;
        b[place] -= swapped[unit] * amount;
      }
      difference += term.weight * (term.metric.score(a) - term.metric.score(b));
    }
    if (way === 0) observed = Math.abs(difference);
    if (Math.abs(difference) >= observed - ROUNDING) asLarge++;
  }
  return asLarge / ways;
}
