import type { Sampling } from '../../engine/experiment/bootstrap.ts';
import type { HeadToHead, Side } from '../../engine/experiment/head-to-head.ts';
import { distinctNames, type ScoredSystem } from '../../engine/experiment/ranking.ts';
import type { BootstrapResult } from '../../engine/experiment/significance.ts';
import type { Resampled } from '../../engine/export/interval-tables.ts';
import type { Metric } from '../../engine/scoring/metrics/metrics.ts';
import type { ScoringJob } from '../../services/files.ts';
import { Task } from '../app/task.svelte.ts';
import type { Result } from './results.ts';

export interface System extends ScoredSystem {
  /** Among all the run's systems, from 1. */
  place: number;
  job: ScoringJob;
}

export interface ComparisonRequest extends Sampling, Record<Side, System> {
  metric: Metric;
  /** Those that have the metric. A and B are among them. */
  systems: System[];
}

/** It carries its request, so that figures never stand under another request's names. */
export interface ComparisonAnswer extends ComparisonRequest {
  uncertainty: BootstrapResult;
  headToHead: HeadToHead | null;
}

/** The systems that were not refused. */
export function systemsOf(results: readonly Result[]): System[] {
  const names = distinctNames(results.map(({ name }) => name));
  return results.flatMap(({ id, place, job, outcome }, i) =>
    outcome.ok ? [{ id, place, name: names[i], report: outcome.value, job }] : [],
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

const THREAD = 'compare';

/** Compares the systems of one run in a worker of its own, which Cancel ends. */
export class Comparison {
  /** The last one stays while the next is worked out. */
  answer = $state.raw<ComparisonAnswer | null>(null);
  readonly task = new Task();

  async load(request: ComparisonRequest): Promise<void> {
    const { metric, a, b } = request;
    const known = this.answer && sameDraws(this.answer, request) ? this.answer : null;
    const answer = await this.task.run('Comparing the systems', async (context) => {
      const { uncertainty } = known ?? (await this.resample(request, context));
      const headToHead = await context
        .api(THREAD)
        .comparePair({ a: a.job, b: b.job }, metric, context.onProgress);
      return { ...request, uncertainty, headToHead };
    });
    // Work that was overtaken leaves the answer to its successor.
    if (answer || !this.task.progress) this.answer = answer ?? null;
  }

  async resample(request: ComparisonRequest, { api, onProgress } = this.task.context): Promise<Resampled> {
    const { metric, draws, seed, systems } = request;
    const jobs = systems.map(({ job }) => job);
    const uncertainty = await api(THREAD).compareAll(jobs, metric, { draws, seed }, onProgress);
    return { metric, draws, seed, systems, uncertainty };
  }
}
