import { codeKey, pendingMetrics, trustedMetrics } from '../../engine/benchmark/custom-metric/pending.ts';
import {
  type Limits,
  METRIC_FAILURES,
  type MetricResult,
} from '../../engine/benchmark/custom-metric/result.ts';
import type { Benchmark } from '../../engine/benchmark/model.ts';
import { scoredFiles, updateOf, type ResultUpdate } from '../../engine/benchmark/results.ts';
import type { CountTable } from '../../engine/scoring/metrics/count-table.ts';
import { type RemoteApi, loadJob, type TaskContext } from '../task-context.ts';
import { LruCache } from '../scoring/lru-cache.ts';

/** How long the interpreter is given to stop by itself. */
const GRACE_SECONDS = 2;

/** The interpreter does not look at its deadline inside a built-in function, so a watchdog backs it up. */
async function watched<T>(
  { api, signal }: TaskContext,
  call: (api: RemoteApi, onStart: (limits: Limits) => void) => Promise<T>,
): Promise<T | { error: string }> {
  const watchdog = new AbortController();
  // Once the call has ended, aborting it does nothing.
  const onStart = (limits: Limits): void =>
    void setTimeout(
      () => watchdog.abort(METRIC_FAILURES.time(limits)),
      1000 * (limits.seconds + GRACE_SECONDS),
    );
  try {
    return await call(api('custom metrics', AbortSignal.any([signal, watchdog.signal])), onStart);
  } catch (error) {
    signal.throwIfAborted();
    return {
      error:
        watchdog.signal.reason ?? `The metric could not be run (${(error as Error).message}). Run it again.`,
    };
  }
}

/** Runs the metrics that the user has agreed to, one at a time, so that one's limits never cost another. */
export async function runPendingMetrics(
  benchmark: Benchmark,
  onResult: (update: ResultUpdate) => unknown,
  context: TaskContext,
): Promise<void> {
  const pending = pendingMetrics(benchmark);
  for (const [i, [file, metrics]] of pending.entries()) {
    const [job, custom] = [await loadJob(context, file.pair), { ...file.result.custom }];
    for (const { name, code } of metrics) {
      context.onProgress({ stage: `Running ${name}`, fraction: i / pending.length });
      custom[codeKey(code)] = await watched<MetricResult>(context, (api, onStart) =>
        api.runCustomMetric(job, code, onStart),
      );
    }
    await onResult(updateOf(file, { ...file.result, custom }));
  }
}

const tables = new LruCache<CountTable | { error: string }>(
  (table) => ('size' in table ? table.size : 0),
  2000,
);

/** The published files' counts by sentence, under the pair's key and the metric's name. */
export async function customCounts(
  benchmark: Benchmark,
  context: TaskContext,
): Promise<Map<string, CountTable>> {
  const found = new Map<string, CountTable>();
  for (const { pair, result, submission } of scoredFiles(benchmark))
    for (const { name, code } of submission.published ? trustedMetrics(benchmark) : []) {
      const score = result.custom?.[codeKey(code)];
      if (!score || 'error' in score) continue;
      const table = await tables.get(`${pair.key} ${code}`, async () => {
        const job = await loadJob(context, pair);
        return watched(context, (api, onStart) => api.countCustomMetric(job, code, score.value, onStart));
      });
      if ('size' in table) found.set(`${pair.key} ${name}`, table);
    }
  return found;
}
