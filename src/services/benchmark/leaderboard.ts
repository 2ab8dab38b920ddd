import { tagsetExperiment } from '../../engine/benchmark/as-experiment.ts';
import type { Benchmark, Leaderboard } from '../../engine/benchmark/model.ts';
import { DEFAULT_SAMPLING } from '../../engine/experiment/bootstrap.ts';
import { samplingFor } from '../../engine/experiment/resamples.ts';
import type { Resamples } from '../../engine/experiment/runner.ts';
import { publishable } from '../../engine/export/leaderboard-formats.ts';
import { resampleAll } from '../scoring/experiment.ts';
import type { TaskContext } from '../task-context.ts';
import { customCounts } from './custom-metrics.ts';
import type { PublicPart } from './leak-check.ts';

/** Every column is resampled, so a leaderboard of over fifty rows stops short of what Holm's correction would need. */
const MOST_RESAMPLES = 5000;

/** The leaderboard with its intervals and p-values. */
export async function fullLeaderboard(benchmark: Benchmark, context: TaskContext): Promise<Leaderboard> {
  const custom = await customCounts(benchmark, context);
  const all: Resamples[] = [];
  for (const tagset of benchmark.config.tagsets) {
    const experiment = tagsetExperiment(benchmark, tagset);
    const { resamples, seed } = samplingFor(experiment, DEFAULT_SAMPLING);
    const sampling = { resamples: Math.min(MOST_RESAMPLES, resamples), seed };
    const scopes = experiment.columns.map(({ scope }) => scope);
    all.push(
      await resampleAll(experiment, scopes, sampling, context, (pair, { name }) =>
        custom.get(`${pair.key} ${name}`),
      ),
    );
  }
  return context.api('parallel 0').buildLeaderboard(benchmark, all);
}

/** The same, to be handed out. Throws if it would give test gold away. `blobs` has the stored files, by id. */
export async function publicLeaderboard(
  benchmark: Benchmark,
  blobs: Map<string, Blob>,
  context: TaskContext,
): Promise<Leaderboard> {
  const leaderboard = publishable(await fullLeaderboard(benchmark, context));
  const rows = leaderboard.tagsets.flatMap((board) => board.rows);
  await context
    .api()
    .checkGoldIsHidden(benchmark, blobs, [
      ...rows.map((row): PublicPart => [`the details of ${row.model}`, row]),
      ['the setup', leaderboard],
    ]);
  return leaderboard;
}
