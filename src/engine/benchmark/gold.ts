import { treebankUrl, type Split } from '../catalog/addresses.ts';
import type { Options } from '../options.ts';
import { slotKey, type Slot } from '../setup.ts';
import type { BenchmarkRecord, Config, Dataset, DatasetResult, GoldSource, Tagset } from './model.ts';

/** One gold file that a benchmark names. */
export interface GoldNeed {
  key: string;
  tagset: Tagset;
  dataset: Dataset;
  split: Split;
  source: GoldSource;
  /** Null for a file beside the YAML. */
  url: string | null;
}

export function goldKey(tagset: string, dataset: string, split: Split): string {
  return `${tagset}/${dataset}/${split}`;
}

export function sourceKey({ url, catalog, file, sha256 }: GoldSource): string {
  return JSON.stringify([url, catalog?.repository, catalog?.code, catalog?.release, file, sha256]);
}

export function goldNeeds(config: Config): GoldNeed[] {
  return config.tagsets.flatMap((tagset) =>
    tagset.datasets.flatMap((dataset) =>
      (['test', 'dev'] as const).flatMap((split) => {
        const source = dataset[split];
        if (!source) return [];
        const { catalog } = source;
        const url =
          source.url ??
          (catalog ? treebankUrl(catalog.repository, catalog.release, catalog.code, split) : null);
        return [{ key: goldKey(tagset.id, dataset.id, split), tagset, dataset, split, source, url }];
      }),
    ),
  );
}

/** A file as the YAML says that it is to be read. */
export function asStated(slot: Slot, { format, encoding }: GoldSource): Slot {
  return { ...slot, ...(format && { format }), ...(encoding && { encoding }) };
}

/** Null if none was loaded, or the YAML has named another file since. */
export function loadedGold(
  record: BenchmarkRecord,
  tagset: Tagset,
  dataset: Dataset,
  split: Split = 'test',
): Slot | null {
  const source = dataset[split];
  const loaded = record.gold[goldKey(tagset.id, dataset.id, split)];
  return source && loaded && (loaded.source === sourceKey(source) || loaded.slot.file === source.sha256)
    ? asStated(loaded.slot, source)
    : null;
}

export function optionsOf({ multipleRootsOkay }: Config): Options {
  return multipleRootsOkay ? { multipleRootsOkay } : {};
}

/** Whether a result was scored against today's gold and options. */
export function isCurrent(result: DatasetResult, gold: Slot | null, config: Config): boolean {
  const sameGold =
    gold && result.gold && slotKey({ ...gold, name: '' }) === slotKey({ ...result.gold, name: '' });
  return !!sameGold && !!result.options?.multipleRootsOkay === config.multipleRootsOkay;
}
