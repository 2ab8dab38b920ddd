import type { Limits } from '../../engine/benchmark/custom-metric/limits.ts';
import { pendingMetrics } from '../../engine/benchmark/custom-metric/pending.ts';
import { METRIC_FAILURES, type MetricResult } from '../../engine/benchmark/custom-metric/result.ts';
import type { Benchmark } from '../../engine/benchmark/model.ts';
import { updateOf, type ResultUpdate } from '../../engine/benchmark/results.ts';
import { codeKey } from '../../engine/benchmark/rows.ts';
import type { ScoringJob } from '../files.ts';
import { loadJob, type TaskContext } from '../task-context.ts';

/** How long the interpreter is given to stop by itself. */
const GRACE_SECONDS = 2;

/** The interpreter does not look at its deadline inside a built-in function, so a watchdog backs it up. */
async function runWatched(
  job: ScoringJob,
  code: string,
  { api, signal }: TaskContext,
): Promise<MetricResult> {
  const watchdog = new AbortController();
  // Once the call has ended, aborting it does nothing.
  const onStart = (limits: Limits): void =>
    void setTimeout(
      () => watchdog.abort(METRIC_FAILURES.time(limits)),
      1000 * (limits.seconds + GRACE_SECONDS),
    );
  try {
    return await api('custom metrics', AbortSignal.any([signal, watchdog.signal])).runCustomMetric(
      job,
      code,
      onStart,
    );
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
    const { gold, system, result } = file;
    const custom = { ...result.custom };
    for (const { name, code } of metrics) {
      context.onProgress({ stage: `Running ${name}`, fraction: i / pending.length });
      custom[codeKey(code)] = await runWatched(
        await loadJob(context, gold, system, result.options),
        code,
        context,
      );
    }
    await onResult(updateOf(file, { ...result, custom }));
  }
}
