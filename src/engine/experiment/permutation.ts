import { seededRandom } from '../primitives/random.ts';

import type { Sampling } from './bootstrap.ts';
import { type Formula, ROUNDING, scoreOfTallies } from './figures.ts';
import { summedColumns, talliesByName, type UnitCounts, type UnitTally } from './unit-counts.ts';

/** Where two systems differ in fewer units than this, the bootstrap gives too many false alarms. */
export const FEW_UNITS = 50;

/** Two systems' summed tallies on one data set, and what each unit that differs moves from one to the other. */
export interface FewDifferences {
  formula: Formula;
  a: number[];
  b: number[];
  /** By unit: a place in the tallies, and B's count there less A's. */
  moves: Map<number, [place: number, amount: number][]>;
}

/** A quick look, which settles most pairs. */
function plainlyMany(a?: UnitTally, b?: UnitTally): boolean {
  if (!a || !b || a.units || b.units || a.name !== b.name) return false;
  let count = 0;
  for (let unit = 0; unit < Math.min(a.correct.length, b.correct.length) && count < FEW_UNITS; unit++)
    if (a.correct[unit] !== b.correct[unit]) count++;
  return count === FEW_UNITS;
}

/** Null if they are not few. */
export function fewDifferences(a: UnitCounts, b: UnitCounts): FewDifferences | null {
  if (plainlyMany(a.tallies[0], b.tallies[0])) return null;
  const found: FewDifferences = { formula: a.formula, a: [], b: [], moves: new Map() };
  const size = Math.max(a.size, b.size);
  for (const [ofA, ofB] of talliesByName([a, b]).values()) {
    const [first, second] = [ofA, ofB].map((tally) =>
      tally && !tally.units && tally.gold.length === size
        ? [tally.correct, tally.gold, tally.system]
        : summedColumns([tally], size),
    );
    for (const [column, counts] of first.entries()) {
      const [place, others] = [found.a.length, second[column]];
      let [totalA, totalB] = [0, 0];
      for (let unit = 0; unit < size; unit++) {
        totalA += counts[unit];
        totalB += others[unit];
        if (others[unit] === counts[unit]) continue;
        found.moves.set(unit, [...(found.moves.get(unit) ?? []), [place, others[unit] - counts[unit]]]);
        if (found.moves.size >= FEW_UNITS) return null;
      }
      found.a.push(totalA);
      found.b.push(totalB);
    }
  }
  return found;
}

/** One score in a mean of scores. Terms of one data set share its units. */
export interface WeightedTerm {
  dataset: string | number;
  weight: number;
  differences: FewDifferences | null;
}

/**
 * The paired permutation test: the share of ways to swap the differing units between the systems that give a
 * difference at least as large as the observed one. Null if the units are not few.
 */
export function permutationP(terms: readonly WeightedTerm[], { draws, seed }: Sampling): number | null {
  const places = new Map<string, number>();
  const parts = [];
  for (const { dataset, weight, differences } of terms) {
    if (!differences) return null;
    const moves = [...differences.moves]
      .sort(([x], [y]) => x - y)
      .map(([unit, amounts]) => {
        const key = `${unit} ${dataset}`;
        places.set(key, places.get(key) ?? places.size);
        return { unit: places.get(key) ?? 0, amounts };
      });
    if (moves.length > 0) parts.push({ ...differences, weight, moves });
  }
  if (places.size >= FEW_UNITS) return null;

  const isExact = 2 ** places.size <= draws;
  const random = seededRandom(seed);
  // Way 0 swaps nothing. It is the observed one, and counts among the drawn ones too.
  const ways = isExact ? 2 ** places.size : draws + 1;
  let observed = 0;
  let asLarge = 0;
  for (let way = 0; way < ways; way++) {
    const swapped = Array.from(places.values(), (unit) =>
      isExact ? (way >> unit) & 1 : way && random() < 0.5,
    );
    let difference = 0;
    for (const { formula, weight, moves, ...totals } of parts) {
      const [a, b] = [[...totals.a], [...totals.b]];
      for (const { unit, amounts } of moves)
        for (const [place, amount] of swapped[unit] ? amounts : []) {
          a[place] += amount;
          b[place] -= amount;
        }
      difference += weight * (scoreOfTallies(formula, a) - scoreOfTallies(formula, b));
    }
    if (way === 0) observed = Math.abs(difference);
    if (Math.abs(difference) >= observed - ROUNDING) asLarge++;
  }
  return asLarge / ways;
}
