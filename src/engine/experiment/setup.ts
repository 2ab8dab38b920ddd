import { readOptionsOf, type ReadOptions } from '../input/read-options.ts';
import { checksumOf } from '../primitives/checksum.ts';
import { encodeUtf8 } from '../primitives/utf8.ts';
import { VERSION } from '../primitives/version.ts';
import type { LabelMap } from '../scoring/labels/label-map.ts';
import type { ScoringOptions } from '../scoring/options.ts';

/** A file in the role of gold or of a system. */
export interface FileRef extends ReadOptions {
  /** The SHA-256 of the file's content. */
  file: string;
  name: string;
  /** Of the name that it had before it was renamed. That is a hint to its format, which a new name must not change. */
  extension?: string;
  /** For a system: translates its labels alone. */
  labelMap?: LabelMap;
}

/** What is to be scored. It is a run once it has a gold file and a system. */
export interface Setup {
  gold: FileRef | null;
  systems: FileRef[];
  options: ScoringOptions;
}

export const EMPTY_SETUP: Setup = { gold: null, systems: [], options: {} };

/** JSON that depends neither on the order of keys nor on unset ones. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner: unknown) => {
    if (typeof inner !== 'object' || inner === null || Array.isArray(inner)) return inner;
    return Object.fromEntries(
      Object.entries(inner)
        .filter(([, each]) => each !== false)
        .sort(([a], [b]) => (a < b ? -1 : 1)),
    );
  });
}

const digest = (value: unknown): string => checksumOf(encodeUtf8(canonical(value)));

export function extensionOf({ name, extension }: Pick<FileRef, 'name' | 'extension'>): string {
  return extension ?? /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '';
}

/** The name to detect a file's format by. */
export function nameForReading(ref: FileRef): string {
  return ref.extension === undefined ? ref.name : `${ref.name}.${ref.extension}`;
}

/** Everything about a reference that can change what is read from it. */
export function fileKey(ref: FileRef): string {
  return canonical({
    file: ref.file,
    ...readOptionsOf(ref),
    prose: ref.prose,
    extension: extensionOf(ref) || undefined,
  });
}

/** A run of the first release has one label map for all its systems. */
export function optionsFor({ labelMap }: FileRef, options: ScoringOptions): ScoringOptions {
  return labelMap ? { ...options, labelMap } : options;
}

export function reportKey(gold: FileRef, system: FileRef, options: ScoringOptions): string {
  return digest([VERSION, fileKey(gold), fileKey(system), optionsFor(system, options)]);
}

/** The same for the same files and options, so scoring them again adds no second run. */
export function runIdOf({ gold, systems, options }: Setup): string | null {
  const keys = systems.map((system) =>
    system.labelMap ? [fileKey(system), system.labelMap] : fileKey(system),
  );
  return gold && systems.length > 0 ? digest([fileKey(gold), keys, options]).slice(0, 16) : null;
}

export function fileRefsOf({ gold, systems }: Setup): FileRef[] {
  return gold ? [gold, ...systems] : systems;
}

/** What the address calls each system: the start of its checksum, which outlasts a new name or place. */
export function systemIds(systems: readonly FileRef[]): string[] {
  return systems.map(({ file }, i) => {
    const earlier = systems.slice(0, i).filter((other) => other.file === file).length;
    return file.slice(0, 8) + (earlier > 0 ? `-${earlier + 1}` : '');
  });
}

/** The id that a value in the address stands for. Links of the first release give a place, from 1. */
export function systemIdIn(ids: readonly string[], value: string | null): string | undefined {
  return ids.find((id) => id === value) ?? ids[Number(value) - 1];
}
