import {
  awaitedGold,
  goldAddress,
  goldEntry,
  matchGoldFiles,
  withReadOptions,
  type GoldFileSpec,
} from '../../engine/benchmark/gold.ts';
import type { BenchmarkRecord } from '../../engine/benchmark/model.ts';
import type { FileRef } from '../../engine/experiment/setup.ts';
import { importGold } from '../../services/benchmark/gold.ts';
import type { PickedFile } from '../../services/files.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { loadRemote } from '../catalog/downloads.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';
import { benchmarks } from './benchmarks.svelte.ts';

/** Makes a cached file the gold for one spec, and stores it. */
function bindGold(id: string, spec: GoldFileSpec, ref: FileRef): Promise<void> {
  const file = fileCache.inRole(withReadOptions(ref, spec.source), 'gold');
  return benchmarks.change(id, ({ gold }) => ({ gold: { ...gold, ...goldEntry(spec, ref) } }), [file]);
}

/** Call it only on a click. */
export async function downloadGold(
  record: BenchmarkRecord,
  spec: GoldFileSpec,
  context: TaskContext,
): Promise<void> {
  const url = goldAddress(record, spec);
  if (!url) return;
  const ref = await loadRemote({ url, sha256: spec.source.sha256, licence: spec.dataset.licence }, context);
  await context.api().checkGold(await context.load(withReadOptions(ref, spec.source)), context.onProgress);
  await bindGold(record.id, spec, ref);
}

export async function supplyGold(
  id: string,
  spec: GoldFileSpec,
  picked: PickedFile,
  context: TaskContext,
): Promise<void> {
  const benchmark = benchmarks.get(id);
  const awaited = benchmark && awaitedGold(benchmark, spec.tagset, spec.dataset, spec.split);
  if (!awaited) return bindGold(id, spec, fileCache.add(await importGold(spec, picked, context)));
  const { files } = await context.api().importCorpora([picked], context.onProgress);
  const same = files.find((file) => file.id === awaited.file);
  if (!same)
    throw new Error(
      `${picked.name} does not have the checksum of ${awaited.name}, the gold that was loaded before. Choose that file, or state the new file’s sha256 in the setup.`,
    );
  fileCache.add(same);
  await library.add([fileCache.inRole(awaited, 'gold')]);
}

/** Gives how many of the benchmark's gold files it found. */
export async function supplyGoldByName(
  id: string,
  picked: readonly PickedFile[],
  context: TaskContext,
  { areBeside = false } = {},
): Promise<number> {
  const config = benchmarks.get(id)?.config;
  const matches = config ? matchGoldFiles(config, picked, { areBeside }) : [];
  for (const [spec, file] of matches) await supplyGold(id, spec, file, context);
  return matches.length;
}
