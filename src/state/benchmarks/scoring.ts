import { codeKey, withoutFailedMetrics } from '../../engine/benchmark/custom-metric/pending.ts';
import { isCurrent } from '../../engine/benchmark/gold.ts';
import type { Benchmark, Leaderboard } from '../../engine/benchmark/model.ts';
import { type ResultUpdate, unscoredFiles, withResults } from '../../engine/benchmark/results.ts';
import { runPendingMetrics } from '../../services/benchmark/custom-metrics.ts';
import { fullLeaderboard } from '../../services/benchmark/leaderboard.ts';
import { scoreSubmissions } from '../../services/benchmark/submissions.ts';
import { Answer } from '../evaluate/answer.svelte.ts';
import { library } from '../library/library.svelte.ts';
import { benchmarks } from './benchmarks.svelte.ts';

/** Each write repaints the page and waits for the disk, so results that come this close together share one. */
const BATCH_MS = 500;

function updateResults(updates: readonly ResultUpdate[]): void {
  void library.change((records) => ({ ...records, submissions: withResults(records.submissions, updates) }));
}

/** Scores whatever is new or stale, or only these submissions, then runs the custom metrics that the user has agreed to. */
export async function bringUpToDate(id: string, only: readonly string[] | null = null): Promise<void> {
  await benchmarks.task(id).run('Scoring', async (context) => {
    const benchmark = benchmarks.get(id);
    if (!benchmark) return;
    const submissions = benchmark.submissions.filter((each) => only?.includes(each.id) ?? true);
    const updates: ResultUpdate[] = [];
    const store = (): void => void (updates.length > 0 && updateResults(updates.splice(0)));
    const timer = setInterval(store, BATCH_MS);
    try {
      await scoreSubmissions({ ...benchmark, submissions }, (update) => updates.push(update), context);
    } finally {
      clearInterval(timer);
      store();
    }
    await runPendingMetrics(benchmarks.get(id) ?? benchmark, (update) => updateResults([update]), context);
  });
}

/** Scores that an earlier version gave stand until this has replaced them. */
export function scoreAfterUpdate(benchmark: Benchmark): void {
  const { record, config } = benchmark;
  const isOld = unscoredFiles(benchmark).some(({ result, pair }) => isCurrent(result, pair.gold, config));
  if (isOld && !benchmarks.task(record.id).progress) void bringUpToDate(record.id);
}

export function allowCustomMetrics({ record, config }: Benchmark): void {
  const trustedCode = config.metrics.map(({ code }) => codeKey(code));
  void benchmarks.change(record.id, () => ({ trustedCode }));
  void bringUpToDate(record.id, []);
}

export function rerunFailedMetrics(benchmark: Benchmark): void {
  updateResults(withoutFailedMetrics(benchmark));
  void bringUpToDate(benchmark.record.id, []);
}

/** A leaderboard's intervals are added in the background, while its ranks are already showing. */
export const withIntervals = new Answer<Leaderboard>();

export function askForIntervals(key: string, benchmark: Benchmark): () => void {
  return withIntervals.ask(key, 'Resampling for the intervals', (context) =>
    fullLeaderboard(benchmark, context),
  );
}
