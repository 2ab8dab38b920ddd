import { Scorer, type Job } from '../bridge/scorer.ts';
import type { DisagreementPage, DisagreementRequest } from '../engine/comparison/disagreements.ts';
import type { HeadToHead, Side } from '../engine/comparison/head-to-head.ts';
import { distinctNames, type Entrant } from '../engine/comparison/standings.ts';
import type { Sampling, Uncertainty } from '../engine/comparison/uncertainty.ts';
import type { Resampled } from '../engine/export/interval-tables.ts';
import type { Metric } from '../engine/metrics/metric-names.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { Result } from './results.ts';
import { Task } from './task.svelte.ts';

export interface System extends Entrant {
  job: Job;
}

export interface ComparisonRequest extends Sampling, Record<Side, System> {
  metric: Metric;
  /** Those that have the metric. A and B are among them. */
  systems: System[];
}

/** It carries its request, so that figures never stand under another request's names. */
export interface ComparisonAnswer extends ComparisonRequest {
  uncertainty: Uncertainty;
  headToHead: HeadToHead | null;
}

/** The systems that were not refused. */
export function systemsOf(results: readonly Result[]): System[] {
  const names = distinctNames(results.map(({ job }) => job.system.slot.name));
  return results.flatMap(({ job, outcome }, i) =>
    outcome.ok ? [{ number: i + 1, name: names[i], report: outcome.value, job }] : [],
  );
}

function sameDraws(x: ComparisonRequest, y: ComparisonRequest): boolean {
  return (
    x.metric === y.metric &&
    x.draws === y.draws &&
    x.seed === y.seed &&
    x.systems.length === y.systems.length &&
    x.systems.every((system, i) => system === y.systems[i])
  );
}

/** Compares the systems of one run in a worker of its own, which Cancel ends. */
export class Comparison {
  /** The last one stays while the next is worked out. */
  answer = $state.raw<ComparisonAnswer | null>(null);
  private readonly scorer = new Scorer();
  readonly task = new Task(() => this.scorer.cancel());

  async load(request: ComparisonRequest): Promise<void> {
    const { metric, a, b } = request;
    const known = this.answer && sameDraws(this.answer, request) ? this.answer : null;
    const answer = await this.task.run('Comparing the systems', async (onProgress, signal) => {
      const { uncertainty } = known ?? (await this.resample(request, onProgress));
      signal.throwIfAborted();
      const headToHead = await this.scorer.run('comparePair', { a: a.job, b: b.job }, metric, onProgress);
      return { ...request, uncertainty, headToHead };
    });
    // Work that was overtaken leaves the answer to its successor.
    if (answer || !this.task.progress) this.answer = answer ?? null;
  }

  async resample(request: ComparisonRequest, onProgress: OnProgress = () => {}): Promise<Resampled> {
    const { metric, draws, seed, systems } = request;
    const jobs = systems.map(({ job }) => job);
    const uncertainty = await this.scorer.run('compareAll', jobs, metric, { draws, seed }, onProgress);
    return { metric, draws, seed, systems, uncertainty };
  }

  disagreements(
    { a, b, metric }: ComparisonRequest,
    request: DisagreementRequest,
  ): Promise<DisagreementPage> {
    return this.scorer.run('disagreements', { a: a.job, b: b.job }, metric, request);
  }
}
