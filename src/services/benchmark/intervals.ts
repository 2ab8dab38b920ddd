import type { BootstrapScores } from '../../engine/benchmark/draws.ts';
import type { DrawsBySubmission } from '../../engine/benchmark/leaderboard.ts';
import type { Benchmark, Leaderboard } from '../../engine/benchmark/model.ts';
import { scoredFiles, type SubmittedFile } from '../../engine/benchmark/results.ts';
import { reportKey } from '../../engine/experiment/setup.ts';
import { groupBy } from '../../engine/primitives/group-by.ts';
import { inParallel } from '../in-parallel.ts';
import { loadJob, type TaskContext } from '../task-context.ts';
import { type CountsBySentence, recentCounts } from './recent-counts.ts';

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
  const undrawn: (SubmittedFile & { key: string; counts: CountsBySentence })[] = [];
  let done = 0;
  const keep = ({ submission, dataset }: SubmittedFile, scores: BootstrapScores): void => {
    (draws[submission.id] ??= {})[dataset.id] = scores;
  };
  const showProgress = (): void =>
    context.onProgress({ stage: 'Resampling for the intervals', fraction: done / (2 * files.length) });

  await inParallel(
    groupBy(files, ({ dataset }) => dataset),
    context,
    async (file, api) => {
      const { dataset, gold, system, result } = file;
      const key = `${reportKey(gold, system, result.options ?? {})} ${dataset.tasks.join()}`;
      const scores = await cache.get(key).catch(() => undefined);
      done++;
      // What the first release kept has no counts, and took gold without sentence ends as one unit.
      if (scores?.counts) return keep(file, scores);
      showProgress();
      // A file that is no longer stored costs only its own intervals.
      const job = await loadJob(context, gold, system, result.options).catch(() => null);
      if (job) undrawn.push({ ...file, key, counts: await recentCounts(job, () => api.countUnits(job)) });
    },
  );

  // Files that get the same draws are resampled together.
  const batches = groupBy(undrawn, ({ gold, dataset, counts }) =>
    [gold.file, counts.Words.gold.length, dataset.tasks].join(),
  );
  await inParallel([batches], context, async (batch, api) => {
    showProgress();
    const [{ gold, dataset }] = batch;
    const drawn = await api.bootstrapScoresOf(
      batch.map(({ counts }) => counts),
      gold.file,
      dataset.tasks,
    );
    for (const [i, file] of batch.entries()) {
      keep(file, drawn[i]);
      await cache.set(file.key, drawn[i]).catch(() => {});
    }
    done += batch.length;
  });
  return context
    .api('parallel 0')
    .buildLeaderboard(benchmark.record, benchmark.config, benchmark.submissions, draws);
}
