import { MetricRunner } from '../bridge/metric-runner.ts';
import { Cancelled, type Job } from '../bridge/scorer.ts';
import type { MetricResult } from '../engine/custom-metric/result.ts';
import { whileWorking } from './activity.ts';

const runner = new MetricRunner();
let queue: Promise<unknown> = Promise.resolve();
let batch = new AbortController();

async function runNow(job: Job, code: string): Promise<MetricResult> {
  try {
    return await runner.run(job, code);
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    // The next metric gets a new worker, whatever state this one is in.
    runner.cancel();
    return { error: `The metric could not be run (${(error as Error).message}). Run it again.` };
  }
}

/** Metrics run one at a time, so that one's limits never cost another. Rejects only with `Cancelled`. */
export function runCustomMetric(job: Job, code: string): Promise<MetricResult> {
  const { signal } = batch;
  const result = queue.then(() => {
    signal.throwIfAborted();
    return runNow(job, code);
  });
  queue = result.catch(() => {});
  return whileWorking(result);
}

/** Ends the metric that is running and all that wait. */
export function cancelCustomMetrics(): void {
  batch.abort(new Cancelled());
  batch = new AbortController();
  runner.cancel();
}
