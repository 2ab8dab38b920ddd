import { Scorer, type Offered } from '../bridge/scorer.ts';
import { asStated, goldNeeds, loadedGold, sourceKey, type GoldNeed } from '../engine/benchmark/gold.ts';
import { baseName } from '../engine/file-names.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { Slot } from '../engine/setup.ts';
import { benchmarks, type Benchmark } from './benchmarks.svelte.ts';
import { loadRemote } from './downloads.ts';
import { shelf } from './file-shelf.ts';

const scorer = new Scorer();

export function cancelGoldIntake(): void {
  scorer.cancel();
}

/** Makes a file on the shelf the gold for one need, and stores it. Throws if it cannot be read. */
async function bindGold(id: string, need: GoldNeed, slot: Slot, onProgress: OnProgress): Promise<void> {
  const stated = asStated(slot, need.source);
  await scorer.run('checkGold', shelf.loaded(stated), onProgress);
  const gold = { ...benchmarks.record(id)?.gold, [need.key]: { slot, source: sourceKey(need.source) } };
  await benchmarks.update(id, { gold }, { files: [shelf.inRole(stated, 'gold')] });
}

/** Null for a file that only the user can supply. */
export function addressOf({ record }: Benchmark, { url, source }: GoldNeed): string | null {
  return url ?? (record.base && source.file ? new URL(source.file, record.base).href : null);
}

export function unloadedGold(benchmark: Benchmark): GoldNeed[] {
  return goldNeeds(benchmark.config).filter(
    ({ tagset, dataset, split }) => !loadedGold(benchmark.record, tagset, dataset, split),
  );
}

/** Call it only on a click. */
export async function downloadGold(
  benchmark: Benchmark,
  need: GoldNeed,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<void> {
  const url = addressOf(benchmark, need);
  if (url)
    await bindGold(
      benchmark.record.id,
      need,
      await loadRemote(
        { url, sha256: need.source.sha256, licence: need.dataset.licence },
        onProgress,
        signal,
      ),
      onProgress,
    );
}

export async function supplyGold(
  id: string,
  need: GoldNeed,
  offered: Offered,
  onProgress: OnProgress,
): Promise<void> {
  const name = baseName(offered.name);
  const { files, problems } = await scorer.run('intake', [{ ...offered, name }], onProgress);
  if (files.length !== 1)
    throw new Error(
      problems.join(' ') || `${name} holds several versions of one text. Choose only the gold.`,
    );
  const { sha256 } = need.source;
  if (sha256 && files[0].id !== sha256 && (await scorer.run('checksumOfBlob', offered.blob)) !== sha256) {
    throw new Error(
      `${name} does not have the checksum that the benchmark states. Choose the right file, or change sha256 in its setup.`,
    );
  }
  await bindGold(id, need, shelf.add(files[0]), onProgress);
}

/** Gives each `file:` of the YAML the offered file with that path, or else with that name. Gives how many it found. */
export async function supplyGoldByName(
  id: string,
  offered: readonly Offered[],
  onProgress: OnProgress,
): Promise<number> {
  const benchmark = benchmarks.get(id);
  let found = 0;
  for (const need of benchmark ? goldNeeds(benchmark.config) : []) {
    const path = (need.source.file ?? need.url ?? '').replace(/^\.\//, '');
    const ending = (tail: string): Offered[] => offered.filter(({ name }) => `/${name}`.endsWith(`/${tail}`));
    const base = baseName(path);
    const namesakes = benchmark
      ? goldNeeds(benchmark.config).filter((other) =>
          `/${other.source.file ?? other.url}`.endsWith(`/${base}`),
        )
      : [];
    const isUnambiguous = namesakes.every((other) => sourceKey(other.source) === sourceKey(need.source));
    const [file, another] = ending(path).length > 0 || !isUnambiguous ? ending(path) : ending(base);
    if (!file || another) continue;
    await supplyGold(id, need, file, onProgress);
    found++;
  }
  return found;
}
