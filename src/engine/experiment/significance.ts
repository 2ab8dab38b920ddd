import type { OnFraction } from '../primitives/progress.ts';
import { seededRandom } from '../primitives/random.ts';
import { scoresOf } from '../scoring/metrics/scores.ts';
import { totalOf, type SentenceCounts } from '../scoring/metrics/sentence-counts.ts';
import { bootstrap, differences, interval, pValue, SIGNIFICANCE, type Interval } from './bootstrap.ts';

export interface Sampling {
  draws: number;
  seed: number;
}

export interface Estimate {
  /** On the whole test set. */
  value: number;
  interval: Interval;
}

export interface PairedTest extends Estimate {
  p: number;
  significant: boolean;
}

export interface BootstrapResult {
  scores: Estimate[];
  /** `tests[a][b]` is about system a's F1 less system b's. */
  tests: PairedTest[][];
}

/** Intervals and all paired tests for one metric, given each system's counts. */
export function bootstrapIntervals(
  systems: readonly SentenceCounts[],
  { draws, seed }: Sampling,
  onFraction?: OnFraction,
): BootstrapResult {
  const drawn = bootstrap(systems, { draws, random: seededRandom(seed), onFraction });
  const f1s = systems.map((counts) => scoresOf(totalOf(counts)).f1);
  const test = (a: number, b: number): PairedTest => {
    const d = differences(drawn[a], drawn[b]);
    const p = pValue(d);
    return { value: f1s[a] - f1s[b], interval: interval(d), p, significant: p < SIGNIFICANCE };
  };
  return {
    scores: f1s.map((value, i) => ({ value, interval: interval(drawn[i]) })),
    tests: f1s.map((_, a) => f1s.map((_, b) => test(a, b))),
  };
}
