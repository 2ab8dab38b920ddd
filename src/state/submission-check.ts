import { Pool } from '../bridge/pool.ts';
import type { Accepted, Intake, Offered, Scorer } from '../bridge/scorer.ts';
import { loadedGold, optionsOf } from '../engine/benchmark/gold.ts';
import { layOutSubmissions, type Candidate, type Layout } from '../engine/benchmark/layout.ts';
import { baseName } from '../engine/file-names.ts';
import { dataEntries } from '../engine/files/data-entries.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { Benchmark } from './benchmarks.svelte.ts';
import { shelf } from './file-shelf.ts';

export type Offer = Candidate<Accepted>;

export interface Checked extends Layout<Accepted> {
  /** Files that could not be opened. */
  problems: string[];
}

export const pool = new Pool();

/** The worker that read each checked file ahead. */
const readers = new Map<string, Scorer>();

let ahead = new AbortController();

export function holds(scorer: Scorer, file: string): boolean {
  return readers.get(file) === scorer;
}

export function stopScoringAhead(): void {
  ahead.abort();
}

export function cancelSubmissionWork(): void {
  stopScoringAhead();
  pool.cancel();
}

/** Fills the workers' caches while the user names the model. */
async function scoreAhead({ record, config }: Benchmark, offers: readonly Offer[]): Promise<void> {
  const { signal } = (ahead = new AbortController());
  const groups = config.tagsets.flatMap((tagset) =>
    tagset.datasets.map((dataset) => {
      const gold = loadedGold(record, tagset, dataset);
      const files = offers.flatMap((offer) => (offer.tagset === tagset && offer.files.get(dataset.id)) || []);
      return gold ? files.map((file) => ({ gold, file })) : [];
    }),
  );
  await pool.forEach(
    groups,
    async ({ gold, file: { id, name, blob } }, scorer) => {
      await shelf.require([gold]);
      const system = { slot: { file: id, name }, blob };
      await scorer.run('scoreTasks', { gold: shelf.loaded(gold), system, options: optionsOf(config) });
    },
    signal,
    (scorer, { file }) => holds(scorer, file.id),
  );
}

/** Stores nothing. Files of one name go to one worker, since they will share their gold. */
export async function checkFiles(
  benchmark: Benchmark,
  offered: Offered[],
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Checked> {
  const wanted = dataEntries(offered);
  const groups = new Map<string, Offered[]>();
  for (const file of wanted) {
    const ending = baseName(file.name);
    groups.set(ending, [...(groups.get(ending) ?? []), file]);
  }
  const taken = new Map<Offered, Intake>();
  stopScoringAhead();
  readers.clear();
  await pool.forEach(
    [...groups.values()],
    async (file, scorer) => {
      onProgress({ stage: `Opening ${file.name}`, fraction: taken.size / wanted.length });
      const intake = await scorer.run('intakeSubmitted', file);
      taken.set(file, intake);
      for (const { id } of intake.files) readers.set(id, scorer);
    },
    signal,
  );
  const intakes = wanted.flatMap((file) => taken.get(file) ?? []);
  const layout = layOutSubmissions(
    benchmark.config,
    intakes.flatMap(({ files }) => files),
  );
  // Whatever goes wrong will be met again, and reported, when the user asks for the scores.
  scoreAhead(benchmark, layout.candidates).catch(() => {});
  return { ...layout, problems: intakes.flatMap(({ problems }) => problems) };
}
