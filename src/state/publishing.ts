import { runPacks, type Packed } from '../bridge/packs.ts';
import type { Loaded } from '../bridge/scorer.ts';
import { goldNeeds, loadedGold, sourceKey, type GoldNeed } from '../engine/benchmark/gold.ts';
import type { Leaderboard } from '../engine/benchmark/model.ts';
import { nameOf } from '../engine/benchmark/rows.ts';
import { leaderboardCsv, leaderboardHtml, leaderboardJson } from '../engine/export/leaderboard-formats.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { Slot } from '../engine/setup.ts';
import type { Benchmark } from './benchmarks.svelte.ts';
import { shelf } from './file-shelf.ts';
import { fullLeaderboard } from './leaderboards.ts';

export type Publisher = (
  benchmark: Benchmark,
  onProgress: OnProgress,
  signal: AbortSignal,
) => Promise<Packed>;

export function needName({ tagset, dataset, split }: GoldNeed): string {
  return `${nameOf(dataset)} (${nameOf(tagset)}, ${split})`;
}

/** Null if the file has been deleted from the library. */
function held(slot: Slot): Promise<Loaded | null> {
  return shelf.require([slot]).then(
    () => shelf.loaded(slot),
    () => null,
  );
}

async function goldOf({
  record,
  config,
}: Benchmark): Promise<{ found: [GoldNeed, Loaded][]; absent: GoldNeed[] }> {
  const found: [GoldNeed, Loaded][] = [];
  const absent: GoldNeed[] = [];
  for (const need of goldNeeds(config)) {
    const slot = loadedGold(record, need.tagset, need.dataset, need.split);
    const file = slot && (await held(slot));
    if (file) found.push([need, file]);
    else absent.push(need);
  }
  return { found, absent };
}

export const participantPack: Publisher = async (benchmark, onProgress, signal) => {
  const { found } = await goldOf(benchmark);
  const gold = Object.fromEntries(found.map(([{ key }, file]) => [key, file]));
  return runPacks(signal, 'participantPack', benchmark.config, gold, onProgress);
};

export const fullPack: Publisher = async (benchmark, onProgress, signal) => {
  const { found, absent } = await goldOf(benchmark);
  const warnings = absent.map((need) => `The pack lacks the gold of ${needName(need)}.`);
  const files = new Map(found.map(([, file]) => [file.slot.file, file]));
  const submissions = benchmark.submissions.filter(({ published }) => published);
  for (const { details, results } of submissions) {
    for (const { system } of Object.values(results)) {
      const file = await held(system);
      if (!file)
        warnings.push(
          `${system.name} of ${details.model} is no longer stored, so the pack has only its scores.`,
        );
      else if (!files.has(system.file)) files.set(system.file, file);
    }
  }
  const gold = Object.fromEntries(
    found.map(([{ key, source }, { slot }]) => [key, { slot, source: sourceKey(source) }]),
  );
  const contents = { yaml: benchmark.record.yaml, gold, submissions, files: [...files.values()] };
  return { blob: await runPacks(signal, 'writeFullPack', contents, onProgress), warnings };
};

function leaderboardAs(write: (leaderboard: Leaderboard) => string, type: string): Publisher {
  return async (benchmark, onProgress, signal) => ({
    blob: new Blob([write(await fullLeaderboard(benchmark, onProgress, signal))], { type }),
    warnings: [],
  });
}

export const LEADERBOARD_PUBLISHERS = {
  json: leaderboardAs(leaderboardJson, 'application/json'),
  csv: leaderboardAs(leaderboardCsv, 'text/csv'),
  html: leaderboardAs(leaderboardHtml, 'text/html'),
};
