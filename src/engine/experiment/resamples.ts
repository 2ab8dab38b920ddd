import { memoizeWeak } from '../primitives/memoize.ts';
import type { Metric } from '../scoring/metrics/metric.ts';
import { differences, interval, type Interval, pValue, type Sampling, SIGNIFICANCE } from './bootstrap.ts';
import { type PairedTerm, permutationP } from './permutation.ts';
import {
  rankSystems,
  type Scope,
  scopeOf,
  type ScoredExperiment,
  type Standing,
  type System,
} from './ranking.ts';
import { holm, welchP } from './run-statistics.ts';
import { type ResampledSeries, type Resamples, seriesKey } from './runner.ts';

/** Every interval and p-value, for the table, Compare in pairs and the leaderboard. */

/** Holm's correction multiplies p by the number of comparisons, so p must be able to get small enough. */
export function samplingFor({ systems }: ScoredExperiment, { resamples, seed }: Sampling): Sampling {
  return { resamples: Math.max(resamples, 100 * (systems.length - 1)), seed };
}

/** `series` is null for a score that counts as 0, and undefined for one whose file is gone. */
type Term = Omit<PairedTerm, 'a' | 'b'> & { series: ResampledSeries | null | undefined };

function termsOf({ series }: Resamples, scope: Scope, system: System): Term[] {
  return scope.flatMap(({ dataset, metrics }) =>
    metrics.map((metric) => {
      const [key, weight] = [seriesKey(system, dataset, metric), 1 / scope.length / metrics.length];
      return { dataset, metric, weight, series: key === null ? null : series.get(key) };
    }),
  );
}

function totalsOf(resamples: Resamples, scope: Scope, system: System): Float64Array | null {
  const totals = new Float64Array(resamples.sampling.resamples);
  for (const { series, weight } of termsOf(resamples, scope, system)) {
    if (series === undefined) return null;
    if (series === null) continue;
    const [{ scores }, factor] = [series, weight * series.share];
    for (let i = 0; i < totals.length; i++) totals[i] += factor * scores[i];
  }
  return totals;
}

/** Each system of a scope is asked about several times, before the next scope's turn. */
const latest = new WeakMap<Resamples, [Scope, (system: System) => Float64Array | null]>();

/** A system's score in each resample, or its lead over another. Null if a file is gone. */
function resampledScores(of: Resamples, scope: Scope, system: System, less?: System): Float64Array | null {
  let known = latest.get(of);
  if (known?.[0] !== scope)
    latest.set(of, (known = [scope, memoizeWeak((each) => totalsOf(of, scope, each))]));
  const [totals, others] = [known[1](system), less && known[1](less)];
  return others === undefined ? totals : totals && others && differences(totals, others);
}

export function intervalOf(
  resamples: Resamples,
  scope: Scope,
  system: System,
  less?: System,
): Interval | null {
  const scores = resampledScores(resamples, scope, system, less);
  return scores && interval(scores);
}

/** Null unless the systems have the same outputs missing, and differ in few sentences. */
function pOfFew(resamples: Resamples, scope: Scope, a: System, b: System): number | null {
  const others = termsOf(resamples, scope, b);
  const terms: (PairedTerm & { seed: number })[] = [];
  for (const [i, { series: own, dataset, metric, weight }] of termsOf(resamples, scope, a).entries()) {
    const other = others[i].series;
    if (own?.share !== other?.share) return null;
    if (own && other) terms.push({ dataset, metric, weight, seed: own.seed, a: own.table, b: other.table });
  }
  return permutationP(
    terms.sort((x, y) => x.seed - y.seed),
    resamples.sampling,
  );
}

export interface PairedTest {
  /** A's score less B's. */
  difference: number;
  /** The test that gave `pSentences`. */
  test: 'bootstrap' | 'permutation';
  /** Would other sentences reverse it? */
  pSentences: number;
  /** Would other runs? Null unless both systems have two or more. */
  pRuns: number | null;
  /** The greater of the two. */
  p: number;
}

export function pairedTest(resamples: Resamples, scope: Scope, a: Standing, b: Standing): PairedTest | null {
  const leads = resampledScores(resamples, scope, a.system, b.system);
  if (!leads) return null;
  const ofFew = pOfFew(resamples, scope, a.system, b.system);
  const [pSentences, pRuns] = [ofFew ?? pValue(leads), welchP(a.score.runs, b.score.runs)];
  return {
    difference: a.score.mean - b.score.mean,
    test: ofFew === null ? 'bootstrap' : 'permutation',
    pSentences,
    pRuns,
    p: Math.max(pSentences, pRuns ?? 0),
  };
}

/** A system against the baseline, on one data set or on the macro average. */
export interface BaselineTest extends PairedTest {
  system: string;
  baseline: string;
  metric: string;
  /** Null for the macro average. */
  dataset: string | null;
  interval: Interval;
  pHolm: number;
  significant: boolean;
}

/** The tests on the macro average, and then on each data set if there are several. */
export function baselineTests(
  experiment: ScoredExperiment,
  resamples: Resamples,
  metric: Metric,
  baseline: string,
): BaselineTest[] {
  const { datasets } = experiment;
  return [null, ...(datasets.length > 1 ? datasets.keys() : [])].flatMap((dataset) => {
    const scope = scopeOf(experiment, metric, dataset);
    const standings = rankSystems(experiment, scope);
    const base = standings.find(({ system }) => system.name === baseline);
    const tests = standings.flatMap((each) => {
      const test = base && each !== base && pairedTest(resamples, scope, each, base);
      if (!test) return [];
      return {
        system: each.system.name,
        baseline,
        metric: metric.name,
        dataset: dataset === null ? null : datasets[dataset].name,
        interval: intervalOf(resamples, scope, each.system, base.system) as Interval,
        ...test,
      };
    });
    return holm(tests.map(({ p }) => p)).map((pHolm, i) => ({
      ...tests[i],
      pHolm,
      significant: pHolm < SIGNIFICANCE,
    }));
  });
}

/** The systems of one data set, each against each. */
export interface PairedTests {
  metric: Metric;
  sampling: Sampling;
  /** Best first. */
  standings: (Standing & { interval: Interval })[];
  test(a: Standing, b: Standing): PairedTest;
  /** Of A's score less B's. */
  interval(a: Standing, b: Standing): Interval;
}

/** `resamples` must hold every system that has a score there. */
export function pairedTests(experiment: ScoredExperiment, resamples: Resamples, scope: Scope): PairedTests {
  const between = (a: Standing, b?: Standing): Interval =>
    intervalOf(resamples, scope, a.system, b?.system) as Interval;
  return {
    metric: scope[0].metrics[0],
    sampling: resamples.sampling,
    standings: rankSystems(experiment, scope).map((each) => ({ ...each, interval: between(each) })),
    test: (a, b) => pairedTest(resamples, scope, a, b) as PairedTest,
    interval: between,
  };
}
