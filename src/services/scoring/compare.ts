import {
  disagreementPage,
  type DisagreementPage,
  type DisagreementRequest,
} from '../../engine/experiment/disagreements.ts';
import {
  headToHead,
  pairedOutcomes,
  type HeadToHead,
  type Side,
} from '../../engine/experiment/head-to-head.ts';
import { reportKey } from '../../engine/experiment/setup.ts';
import {
  bootstrapIntervals,
  type BootstrapResult,
  type Sampling,
} from '../../engine/experiment/significance.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import type { Evaluation } from '../../engine/scoring/evaluation.ts';
import type { Metric } from '../../engine/scoring/metrics/metrics.ts';
import type { SentenceCounts } from '../../engine/scoring/metrics/sentence-counts.ts';
import type { ScoringJob } from '../files.ts';
import { scoredEvaluation } from './evaluations.ts';
import { LruCache } from './lru-cache.ts';

/** About 100 bytes each. */
const CACHED_SENTENCES = 1_500_000;

/** Counts are far smaller than evaluations, so a change of metric or seed reads no file again. */
const counts = new LruCache<Evaluation['counts']>(({ Words }) => Words.gold.length, CACHED_SENTENCES);

function sentenceCountsOf(job: ScoringJob, onProgress: OnProgress): Promise<Evaluation['counts']> {
  const key = reportKey(job.gold.ref, job.system.ref, job.options);
  return counts.get(key, async () => (await scoredEvaluation(job, onProgress)).counts);
}

export async function compareAll(
  jobs: ScoringJob[],
  metric: Metric,
  sampling: Sampling,
  onProgress: OnProgress,
): Promise<BootstrapResult> {
  const systems: SentenceCounts[] = [];
  // One at a time, since only a few large evaluations fit in memory.
  for (const [i, job] of jobs.entries()) {
    const all = await sentenceCountsOf(job, ({ stage }) => onProgress({ stage, fraction: i / jobs.length }));
    systems.push(all[metric]);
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

export async function disagreements(
  jobs: Record<Side, ScoringJob>,
  metric: Metric,
  request: DisagreementRequest,
): Promise<DisagreementPage> {
  const pair = await evaluatedPair(jobs);
  const outcomes = pairedOutcomes(pair, metric);
  if (!outcomes) throw new Error('These two systems cannot be compared word by word.');
  return disagreementPage(pair, outcomes, request);
}
