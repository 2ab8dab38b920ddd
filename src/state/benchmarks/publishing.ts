import type { Benchmark, Leaderboard } from '../../engine/benchmark/model.ts';
import { unscoredFiles } from '../../engine/benchmark/results.ts';
import { leaderboardCsv, leaderboardHtml, leaderboardJson } from '../../engine/export/leaderboard-formats.ts';
import { filesOfBenchmarks } from '../../engine/library/integrity.ts';
import { slugOf } from '../../engine/primitives/file-names.ts';
import type { Pack } from '../../services/archive/full-pack.ts';
import { publicLeaderboard } from '../../services/benchmark/leaderboard.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { packHandout } from '../handout/make-handout.ts';
import { benchmarks } from './benchmarks.svelte.ts';
import { bringUpToDate } from './scoring.ts';

/** A file that can be made of a benchmark. */
export interface Publication {
  label: string;
  name: string;
  make: (context: TaskContext) => Promise<Pack>;
}

/** The content of each of a benchmark's files that is still stored, by id. */
async function blobsOf(
  { record, submissions }: Benchmark,
  { load }: TaskContext,
): Promise<Map<string, Blob>> {
  const refs = filesOfBenchmarks({ benchmarks: [record], submissions });
  const files = await Promise.all(refs.map((ref) => load(ref).catch(() => null)));
  return new Map(files.flatMap((file) => (file ? [[file.ref.file, file.blob]] : [])));
}

const LEADERBOARD_FORMATS = { json: leaderboardJson, csv: leaderboardCsv, html: leaderboardHtml };

/** By whom they are for. */
export function publicationsOf(
  benchmark: Benchmark,
): Record<'participants' | 'everyone' | 'colleagues', Publication[]> {
  const { record, config } = benchmark;
  const slug = slugOf(config.title, 'benchmark');
  const pack = (writer: 'writeParticipantPack' | 'writeFullPack') => async (context: TaskContext) =>
    context.api()[writer](benchmark, await blobsOf(benchmark, context), context.onProgress);

  async function handout(context: TaskContext): Promise<Pack> {
    const { blob, warnings } = await pack('writeParticipantPack')(context);
    return { blob: await packHandout(config.title, { name: 'participants.zip', blob }), warnings };
  }

  async function leaderboard(context: TaskContext): Promise<Leaderboard> {
    if (unscoredFiles(benchmark).some(({ submission }) => submission.published))
      await bringUpToDate(record.id);
    const current = benchmarks.get(record.id) ?? benchmark;
    return publicLeaderboard(current, await blobsOf(current, context), context);
  }

  return {
    participants: [
      { label: 'Participant pack', name: `${slug}-participants.zip`, make: pack('writeParticipantPack') },
      { label: 'Handout', name: `${slug}-handout.html`, make: handout },
    ],
    everyone: Object.entries(LEADERBOARD_FORMATS).map(([extension, write]) => ({
      label: `Leaderboard as ${extension.toUpperCase()}`,
      name: `leaderboard.${extension}`,
      make: async (context) => ({ blob: new Blob([write(await leaderboard(context))]), warnings: [] }),
    })),
    colleagues: [{ label: 'Full pack', name: `${slug}-full.zip`, make: pack('writeFullPack') }],
  };
}
