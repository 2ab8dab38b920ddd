import { withoutFailedMetrics } from '../../engine/benchmark/custom-metric/pending.ts';
import type { Benchmark } from '../../engine/benchmark/model.ts';
import type { ResultUpdate } from '../../engine/benchmark/results.ts';
import { codeKey } from '../../engine/benchmark/rows.ts';
import { runPendingMetrics } from '../../services/benchmark/custom-metrics.ts';
import { scoreSubmissions } from '../../services/benchmark/submissions.ts';
import { benchmarks, benchmarkTask } from './benchmarks.svelte.ts';
import { updateResults } from './submissions.ts';

/** Scores whatever is new or stale, or only these submissions, then runs the custom metrics that the user has agreed to. */
export async function bringUpToDate(id: string, only: readonly string[] | null = null): Promise<void> {
  await benchmarkTask.run('Scoring', async (context) => {
    const benchmark = benchmarks.get(id);
    if (!benchmark) return;
    const submissions = benchmark.submissions.filter((each) => only?.includes(each.id) ?? true);
    const updates: ResultUpdate[] = [];
    try {
      await scoreSubmissions({ ...benchmark, submissions }, (update) => updates.push(update), context);
    } finally {
      void updateResults(id, updates);
    }
    await runPendingMetrics(
      benchmarks.get(id) ?? benchmark,
      (update) => updateResults(id, [update]),
      context,
    );
  });
}

export function allowCustomMetrics({ record, config }: Benchmark): void {
  void benchmarks.update(record.id, { trustedCode: config.metrics.map(({ code }) => codeKey(code)) });
  void bringUpToDate(record.id, []);
}

export function rerunFailedMetrics(benchmark: Benchmark): void {
  void updateResults(benchmark.record.id, withoutFailedMetrics(benchmark));
  void bringUpToDate(benchmark.record.id, []);
}
