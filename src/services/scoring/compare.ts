import { drawDifferences, type DrawnDifference } from '../../engine/experiment/baseline-tests.ts';
import type { Sampling } from '../../engine/experiment/bootstrap.ts';
import { type Figure, isMetric } from '../../engine/experiment/figures.ts';
import {
  headToHead,
  pairedOutcomes,
  type HeadToHead,
  type Side,
} from '../../engine/experiment/head-to-head.ts';
import { reportKey } from '../../engine/experiment/setup.ts';
import { bootstrapIntervals, type BootstrapResult } from '../../engine/experiment/significance.ts';
import { type UnitCounts, unitCountsOf } from '../../engine/experiment/unit-counts.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { both } from '../../engine/problems/refusal.ts';
import { evaluatePair, type Evaluation } from '../../engine/scoring/evaluation.ts';
import { type Metric, METRICS } from '../../engine/scoring/metrics/metrics.ts';
import { sum } from '../../engine/scoring/metrics/scores.ts';
import type { ScoringJob } from '../files.ts';
import { corporaOnce } from './corpora.ts';
import { scoredEvaluation } from './evaluations.ts';
import { LruCache } from './lru-cache.ts';

/** About 12 bytes each. */
const CACHED_ENTRIES = 5_000_000;

/** Counts are far smaller than evaluations, so a change of metric, baseline or seed reads no file again. */
const counts = new LruCache<Partial<Record<Figure, UnitCounts>>>(
  (known) => sum(Object.values(known).flatMap(({ tallies }) => tallies.map(({ gold }) => gold.length))) / 2,
  { capacity: CACHED_ENTRIES, entries: 2000 },
);

/** The metrics' counts come together, since they cost nothing more. */
async function countsOf(job: ScoringJob, figure: Figure): Promise<UnitCounts> {
  const figures = isMetric(figure) ? METRICS : [figure];
  const known = await counts.get(
    `${figures[0]} ${reportKey(job.gold.ref, job.system.ref, job.options)}`,
    async () => {
      const evaluation = evaluatePair(...both(...(await corporaOnce(job))), job.options);
      return Object.fromEntries(figures.map((each) => [each, unitCountsOf(evaluation, each)]));
    },
  );
  return known[figure] as UnitCounts;
}

/** One data set's part in the tests against a baseline. */
export async function drawAgainstBaseline(
  jobs: (ScoringJob | null)[][],
  figure: Figure,
  sampling: Sampling,
): Promise<DrawnDifference[]> {
  const systems: (UnitCounts | null)[][] = jobs.map(() => []);
  for (const [i, runs] of jobs.entries())
    for (const job of runs) systems[i].push(job && (await countsOf(job, figure)));
  return drawDifferences(systems, sampling);
}

export async function compareAll(
  jobs: ScoringJob[],
  metric: Metric,
  sampling: Sampling,
  onProgress: OnProgress,
): Promise<BootstrapResult> {
  const systems: UnitCounts[] = [];
  // One at a time, since only a few large evaluations fit in memory.
  for (const [i, job] of jobs.entries()) {
    onProgress({ stage: `Reading ${job.system.ref.name}`, fraction: i / jobs.length });
    systems.push(await countsOf(job, metric));
  }
  return bootstrapIntervals(systems, sampling, (fraction) =>
    onProgress({ stage: 'Resampling the sentences', fraction }),
  );
}

async function evaluatedPair(
  jobs: Record<Side, ScoringJob>,
  onProgress?: OnProgress,
): Promise<Record<Side, Evaluation>> {
  return { a: await scoredEvaluation(jobs.a, onProgress), b: await scoredEvaluation(jobs.b, onProgress) };
}

export async function comparePair(
  jobs: Record<Side, ScoringJob>,
  metric: Metric,
  onProgress: OnProgress,
): Promise<HeadToHead | null> {
  const outcomes = pairedOutcomes(await evaluatedPair(jobs, onProgress), metric);
  return outcomes && headToHead(outcomes);
}
