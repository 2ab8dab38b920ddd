import { Pool } from '../bridge/pool.ts';
import { Cancelled, type Job } from '../bridge/scorer.ts';
import { isCurrent, loadedGold } from '../engine/benchmark/gold.ts';
import type { DrawsBySubmission } from '../engine/benchmark/leaderboard.ts';
import type { DatasetResult, Leaderboard } from '../engine/benchmark/model.ts';
import type { OnProgress } from '../engine/progress.ts';
import { reportKey } from '../engine/setup.ts';
import { loadDraws, saveDraws } from '../storage/benchmarks.ts';
import type { Benchmark } from './benchmarks.svelte.ts';
import { shelf } from './file-shelf.ts';

export async function jobOf({ gold, system, options = {} }: DatasetResult): Promise<Job> {
  if (!gold) throw new Error(`${system.name} has not been scored.`);
  await shelf.require([gold, system]);
  return { gold: shelf.loaded(gold), system: shelf.loaded(system), options };
}

/** The leaderboard with its intervals and p-values. A file's draws are computed once, and then stored. */
export async function fullLeaderboard(
  { record, config, submissions }: Benchmark,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Leaderboard> {
  const groups = config.tagsets.flatMap((tagset) =>
    tagset.datasets.map((dataset) =>
      submissions.flatMap(({ id, published, tagset: entered, results }) => {
        const result = results[dataset.id] as DatasetResult | undefined;
        const gold = loadedGold(record, tagset, dataset);
        if (
          !published ||
          entered !== tagset.id ||
          !gold ||
          !result?.scores ||
          result.unofficial ||
          !isCurrent(result, gold, config)
        )
          return [];
        return [
          {
            id,
            dataset,
            result,
            key: `${reportKey(gold, result.system, result.options ?? {})} ${dataset.tasks.join()}`,
          },
        ];
      }),
    ),
  );
  const draws: DrawsBySubmission = {};
  const total = groups.flat().length;
  let done = 0;
  const pool = new Pool();
  const stop = (): void => pool.cancel();
  signal.addEventListener('abort', stop);
  try {
    await pool.forEach(
      groups,
      async ({ id, dataset, result, key }, scorer) => {
        let known = await loadDraws(key).catch(() => undefined);
        if (!known) {
          onProgress({ stage: 'Resampling for the intervals', fraction: done / total });
          // A file that was deleted from the library costs only its own intervals.
          const job = await jobOf(result).catch(() => null);
          signal.throwIfAborted();
          known = job ? await scorer.run('drawTasks', job, dataset.tasks) : undefined;
          if (known) await saveDraws(key, known).catch(() => {});
        }
        (draws[id] ??= {})[dataset.id] = known;
        done++;
      },
      signal,
    );
    if (signal.aborted) throw new Cancelled();
    return await pool.first.run('buildLeaderboard', record, config, submissions, draws);
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
  }
}
