import type { OnFraction } from '../primitives/progress.ts';
import { seededRandom } from '../primitives/random.ts';
import {
  bootstrap,
  differences,
  interval,
  type Interval,
  pValue,
  type Sampling,
  SIGNIFICANCE,
  wholeScore,
} from './bootstrap.ts';
import { fewDifferences, permutationP, type WeightedTerm } from './permutation.ts';
import type { UnitCounts } from './unit-counts.ts';

export interface SentenceTest {
  p: number;
  method: 'bootstrap' | 'permutation';
}

/** Would other sentences reverse it? `drawn` is the difference in each draw of the bootstrap. */
export function sentenceTest(
  drawn: Float64Array,
  terms: readonly WeightedTerm[],
  sampling: Sampling,
): SentenceTest {
  const p = permutationP(terms, sampling);
  return p === null ? { p: pValue(drawn), method: 'bootstrap' } : { p, method: 'permutation' };
}

export interface Estimate {
  /** On the whole test set. */
  value: number;
  interval: Interval;
}

export interface PairedTest extends Estimate, SentenceTest {
  significant: boolean;
}

export interface BootstrapResult {
  scores: Estimate[];
  /** `tests[a][b]` is about system a's F1 less system b's. */
  tests: PairedTest[][];
}

/** Intervals and all paired tests for one metric, given each system's counts. */
export function bootstrapIntervals(
  systems: readonly UnitCounts[],
  sampling: Sampling,
  onFraction?: OnFraction,
): BootstrapResult {
  const drawn = bootstrap(systems, {
    draws: sampling.draws,
    random: seededRandom(sampling.seed),
    onFraction,
  });
  const f1s = systems.map(wholeScore);
  const test = (a: number, b: number): PairedTest => {
    const d = differences(drawn[a], drawn[b]);
    const term = { dataset: 0, weight: 1, differences: fewDifferences(systems[a], systems[b]) };
    const tested = sentenceTest(d, [term], sampling);
    return { value: f1s[a] - f1s[b], interval: interval(d), ...tested, significant: tested.p < SIGNIFICANCE };
  };
  return {
    scores: f1s.map((value, i) => ({ value, interval: interval(drawn[i]) })),
    tests: f1s.map((_, a) => f1s.map((_, b) => test(a, b))),
  };
}
