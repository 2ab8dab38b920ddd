import type { Benchmark, Leaderboard } from '../../engine/benchmark/model.ts';
import { unscoredFiles } from '../../engine/benchmark/results.ts';
import { leaderboardCsv, leaderboardHtml, leaderboardJson } from '../../engine/export/leaderboard-formats.ts';
import { filesOfBenchmarks } from '../../engine/library/integrity.ts';
import type { Pack } from '../../services/archive/full-pack.ts';
import { publicLeaderboard } from '../../services/benchmark/leaderboard.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { packHandout } from '../handout/make-handout.ts';
import { benchmarks } from './benchmarks.svelte.ts';
import { bringUpToDate } from './scoring.ts';

export type Publisher = (benchmark: Benchmark, context: TaskContext) => Promise<Pack>;

/** The content of each of a benchmark's files that is still stored, by id. */
async function blobsOf(
  { record, submissions }: Benchmark,
  { load }: TaskContext,
): Promise<Map<string, Blob>> {
  const refs = filesOfBenchmarks({ benchmarks: [record], submissions });
  const files = await Promise.all(refs.map((ref) => load(ref).catch(() => null)));
  return new Map(files.flatMap((file) => (file ? [[file.ref.file, file.blob]] : [])));
}

export const participantPack: Publisher = async (benchmark, context) =>
  context.api().writeParticipantPack(benchmark, await blobsOf(benchmark, context), context.onProgress);

export const participantHandout: Publisher = async (benchmark, context) => {
  const { blob, warnings } = await participantPack(benchmark, context);
  return { blob: await packHandout(benchmark.config.title, { name: 'participants.zip', blob }), warnings };
};

export const fullPack: Publisher = async (benchmark, context) =>
  context.api().writeFullPack(benchmark, await blobsOf(benchmark, context), context.onProgress);

async function upToDate(benchmark: Benchmark): Promise<Benchmark> {
  const { id } = benchmark.record;
  if (unscoredFiles(benchmark).some(({ submission }) => submission.published)) await bringUpToDate(id);
  return benchmarks.get(id) ?? benchmark;
}

function leaderboardAs(write: (leaderboard: Leaderboard) => string, type: string): Publisher {
  return async (benchmark, context) => {
    const current = await upToDate(benchmark);
    const leaderboard = await publicLeaderboard(current, await blobsOf(current, context), context);
    return { blob: new Blob([write(leaderboard)], { type }), warnings: [] };
  };
}

export const LEADERBOARD_PUBLISHERS = {
  json: leaderboardAs(leaderboardJson, 'application/json'),
  csv: leaderboardAs(leaderboardCsv, 'text/csv'),
  html: leaderboardAs(leaderboardHtml, 'text/html'),
};
