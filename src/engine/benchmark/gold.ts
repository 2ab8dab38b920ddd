import { treebankUrl, type Split } from '../catalog/addresses.ts';
import { fileKey, type FileRef } from '../experiment/setup.ts';
import { baseName } from '../primitives/file-names.ts';
import type { ScoringOptions } from '../scoring/options.ts';
import {
  type Benchmark,
  type BenchmarkRecord,
  type Config,
  type Dataset,
  type DatasetResult,
  type GoldSource,
  nameOf,
  type Tagset,
} from './model.ts';

/** One gold file that a benchmark names. */
export interface GoldFileSpec {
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

export function goldTitle({ tagset, dataset, split }: GoldFileSpec): string {
  return `${nameOf(dataset)} (${nameOf(tagset)}, ${split})`;
}

export function sourceKey({ url, catalog, file, sha256 }: GoldSource): string {
  return JSON.stringify([url, catalog?.repository, catalog?.code, catalog?.release, file, sha256]);
}

export function goldFileSpecs(config: Config): GoldFileSpec[] {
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
export function withReadOptions(ref: FileRef, { format, encoding }: GoldSource): FileRef {
  return { ...ref, ...(format && { format }), ...(encoding && { encoding }) };
}

/** Null if none was loaded, or the YAML has named another file since. */
export function loadedGold(
  record: BenchmarkRecord,
  tagset: Tagset,
  dataset: Dataset,
  split: Split = 'test',
): FileRef | null {
  const source = dataset[split];
  const loaded = record.gold[goldKey(tagset.id, dataset.id, split)];
  return source && loaded && (loaded.source === sourceKey(source) || loaded.slot.file === source.sha256)
    ? withReadOptions(loaded.slot, source)
    : null;
}

/** The file that was loaded before, and has to be given again. */
export function awaitedGold(
  { record, awaited = {} }: Benchmark,
  tagset: Tagset,
  dataset: Dataset,
  split: Split = 'test',
): FileRef | null {
  return loadedGold({ ...record, gold: awaited }, tagset, dataset, split);
}

export function unloadedGold({ record, config }: Benchmark): GoldFileSpec[] {
  return goldFileSpecs(config).filter(
    ({ tagset, dataset, split }) => !loadedGold(record, tagset, dataset, split),
  );
}

/** The entry of `BenchmarkRecord.gold` that makes a file the gold for a spec. */
export function goldEntry({ key, source }: GoldFileSpec, ref: FileRef): BenchmarkRecord['gold'] {
  return { [key]: { slot: ref, source: sourceKey(source) } };
}

/** Null for a file that only the user can supply. */
export function goldAddress({ base }: BenchmarkRecord, { url, source }: GoldFileSpec): string | null {
  return url ?? (base && source.file ? new URL(source.file, base).href : null);
}

/**
 * Gives each gold of the YAML the one file with its path, or else with its name, if no other gold has that name.
 * A path that several have is one file only beside the YAML. Elsewhere each needs a folder that bears its id.
 */
export function matchGoldFiles<File extends { name: string }>(
  config: Config,
  files: readonly File[],
  { areBeside = true } = {},
): [GoldFileSpec, File][] {
  const specs = goldFileSpecs(config);
  const pathOf = ({ source, url }: GoldFileSpec): string => (source.file ?? url ?? '').replace(/^\.\//, '');
  const ending = (tail: string): File[] => files.filter(({ name }) => `/${name}`.endsWith(`/${tail}`));
  const ownPaths = (spec: GoldFileSpec): string[] =>
    [`${spec.tagset.id}/${spec.dataset.id}`, spec.dataset.id, spec.tagset.id].map(
      (folder) => `${folder}/${pathOf(spec)}`,
    );
  const candidatesFor = (spec: GoldFileSpec): File[] => {
    const name = baseName(pathOf(spec));
    const isShared = specs.some(
      (other) => baseName(pathOf(other)) === name && sourceKey(other.source) !== sourceKey(spec.source),
    );
    const byPath = ending(pathOf(spec));
    const found = byPath.length > 0 || isShared ? byPath : ending(name);
    const taken = specs.filter((other) => other !== spec && pathOf(other) === pathOf(spec)).flatMap(ownPaths);
    if (taken.length === 0 || (found.length === 1 && (areBeside || spec.url || spec.source.sha256)))
      return found;
    const own = ownPaths(spec).filter((path) => !taken.includes(path));
    return own.map(ending).find(({ length }) => length > 0) ?? [];
  };
  return specs.flatMap((spec): [GoldFileSpec, File][] => {
    const found = candidatesFor(spec);
    return found.length === 1 ? [[spec, found[0]]] : [];
  });
}

export function optionsOf({ multipleRootsOkay }: Config): ScoringOptions {
  return multipleRootsOkay ? { multipleRootsOkay } : {};
}

/** Whether a result was scored against today's gold and options. */
export function isCurrent(result: DatasetResult, gold: FileRef | null, config: Config): boolean {
  const [now, then] = [gold, result.gold].map((ref) => ref && fileKey({ ...ref, extension: '' }));
  const sameGold = now && now === then;
  return !!sameGold && !!result.options?.multipleRootsOkay === config.multipleRootsOkay;
}
