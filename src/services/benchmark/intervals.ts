import type { BootstrapScores } from '../../engine/benchmark/draws.ts';
import type { DrawsBySubmission } from '../../engine/benchmark/leaderboard.ts';
import type { Benchmark, Leaderboard } from '../../engine/benchmark/model.ts';
import { scoredFiles } from '../../engine/benchmark/results.ts';
import { reportKey } from '../../engine/experiment/setup.ts';
import { groupBy } from '../../engine/primitives/group-by.ts';
import { inParallel } from '../in-parallel.ts';
import { loadJob, type TaskContext } from '../task-context.ts';
import { recentCounts } from './recent-counts.ts';

/** Keeps each file's bootstrap scores, so that they are computed once. It may fail freely. */
export interface BootstrapCache {
  get(key: string): Promise<BootstrapScores | undefined>;
  set(key: string, scores: BootstrapScores): Promise<void>;
}

/** The leaderboard with its intervals and p-values. */
export async function leaderboardWithIntervals(
  benchmark: Benchmark,
  cache: BootstrapCache,
  context: TaskContext,
): Promise<Leaderboard> {
  const files = scoredFiles(benchmark).filter(
    ({ submission, result }) => submission.published && !result.unofficial,
  );
  const draws: DrawsBySubmission = {};
  let done = 0;
  await inParallel(
    groupBy(files, ({ dataset }) => dataset),
    context,
    async ({ submission, dataset, gold, system, result }, api) => {
      const key = `${reportKey(gold, system, result.options ?? {})} ${dataset.tasks.join()}`;
      let scores = await cache.get(key).catch(() => undefined);
      // What the first release kept has no counts, and took gold without sentence ends as one unit.
      if (!scores?.counts) {
        context.onProgress({ stage: 'Resampling for the intervals', fraction: done / files.length });
        // A file that is no longer stored costs only its own intervals.
        const job = await loadJob(context, gold, system, result.options).catch(() => null);
        const counts = job && (await recentCounts(job, () => api.countUnits(job)));
        scores = counts ? await api.bootstrapScoresOf(counts, gold.file, dataset.tasks) : undefined;
        if (scores) await cache.set(key, scores).catch(() => {});
      }
      (draws[submission.id] ??= {})[dataset.id] = scores;
      done++;
    },
  );
  return context
    .api('parallel 0')
    .buildLeaderboard(benchmark.record, benchmark.config, benchmark.submissions, draws);
}
