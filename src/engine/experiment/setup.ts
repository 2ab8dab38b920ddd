import type { ReadOptions } from '../input/read.ts';
import { checksumOf } from '../primitives/checksum.ts';
import { encodeUtf8 } from '../primitives/utf8.ts';
import { VERSION } from '../primitives/version.ts';
import type { ScoringOptions } from '../scoring/options.ts';

/** A file in the role of gold or of a system. */
export interface FileRef extends ReadOptions {
  /** The SHA-256 of the file's content. */
  file: string;
  name: string;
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

/** Everything about a ref that can change what is read from it. Of its name that is the extension. */
export function fileKey({ name, ...reading }: FileRef): string {
  return canonical({ ...reading, extension: /\.(\w+)$/i.exec(name)?.[1].toLowerCase() });
}

export function reportKey(gold: FileRef, system: FileRef, options: ScoringOptions): string {
  return digest([VERSION, fileKey(gold), fileKey(system), options]);
}

/** The same for the same files and options, so scoring them again adds no second run. */
export function runIdOf({ gold, systems, options }: Setup): string | null {
  return gold && systems.length > 0
    ? digest([fileKey(gold), systems.map(fileKey), options]).slice(0, 16)
    : null;
}

export function fileRefsOf({ gold, systems }: Setup): FileRef[] {
  return gold ? [gold, ...systems] : systems;
}
