import {
  disagreementPage,
  type DisagreementPage,
  type DisagreementRequest,
} from '../src/engine/comparison/disagreements.ts';
import { contestOf, headToHead, type HeadToHead, type Side } from '../src/engine/comparison/head-to-head.ts';
import { uncertaintyOf, type Sampling, type Uncertainty } from '../src/engine/comparison/uncertainty.ts';
import type { Evaluation } from '../src/engine/evaluation.ts';
import type { Metric } from '../src/engine/metrics/metric-names.ts';
import type { SentenceCounts } from '../src/engine/metrics/sentence-counts.ts';
import type { OnProgress } from '../src/engine/progress.ts';
import { reportKey } from '../src/engine/setup.ts';
import { scoredEvaluation } from './evaluations.ts';
import type { Job } from './protocol.ts';
import { RecentCache } from './recent-cache.ts';

/** About 100 bytes each. */
const CACHED_SENTENCES = 1_500_000;

/** Counts are far smaller than evaluations, so a change of metric or seed reads no file again. */
const counts = new RecentCache<Evaluation['counts']>(({ Words }) => Words.gold.length, CACHED_SENTENCES);

export function sentenceCountsOf(job: Job, onProgress: OnProgress): Promise<Evaluation['counts']> {
  const key = reportKey(job.gold.slot, job.system.slot, job.options);
  return counts.get(key, async () => (await scoredEvaluation(job, onProgress)).counts);
}

export async function compareAll(
  jobs: Job[],
  metric: Metric,
  sampling: Sampling,
  onProgress: OnProgress,
): Promise<Uncertainty> {
  const systems: SentenceCounts[] = [];
  // One at a time, since only a few large evaluations fit in memory.
  for (const [i, job] of jobs.entries()) {
    const all = await sentenceCountsOf(job, ({ stage }) => onProgress({ stage, fraction: i / jobs.length }));
    systems.push(all[metric]);
  }
  return uncertaintyOf(systems, sampling, (fraction) =>
    onProgress({ stage: 'Resampling the sentences', fraction }),
  );
}

async function evaluatedPair(
  jobs: Record<Side, Job>,
  onProgress?: OnProgress,
): Promise<Record<Side, Evaluation>> {
  return { a: await scoredEvaluation(jobs.a, onProgress), b: await scoredEvaluation(jobs.b, onProgress) };
}

export async function comparePair(
  jobs: Record<Side, Job>,
  metric: Metric,
  onProgress: OnProgress,
): Promise<HeadToHead | null> {
  const contest = contestOf(await evaluatedPair(jobs, onProgress), metric);
  return contest && headToHead(contest);
}

export async function disagreements(
  jobs: Record<Side, Job>,
  metric: Metric,
  request: DisagreementRequest,
): Promise<DisagreementPage> {
  const pair = await evaluatedPair(jobs);
  const contest = contestOf(pair, metric);
  if (!contest) throw new Error('These two systems cannot be compared word by word.');
  return disagreementPage(pair, contest, request);
}
