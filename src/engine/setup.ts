import { checksumOf } from './checksum.ts';
import type { Reading } from './formats/read.ts';
import { encodeUtf8 } from './formats/utf8.ts';
import type { Options } from './options.ts';
import { VERSION } from './version.ts';

/** A file in the role of gold or of a system. */
export interface Slot extends Reading {
  /** The SHA-256 of the file's content. */
  file: string;
  name: string;
}

/** What is to be scored. It is a run once it has a gold file and a system. */
export interface Setup {
  gold: Slot | null;
  systems: Slot[];
  options: Options;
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

/** Everything about a slot that can change what is read from it. Of its name that is the extension. */
export function slotKey({ name, ...reading }: Slot): string {
  return canonical({ ...reading, extension: /\.(\w+)$/i.exec(name)?.[1].toLowerCase() });
}

export function reportKey(gold: Slot, system: Slot, options: Options): string {
  return digest([VERSION, slotKey(gold), slotKey(system), options]);
}

/** The same for the same files and options, so scoring them again adds no second run. */
export function runIdOf({ gold, systems, options }: Setup): string | null {
  return gold && systems.length > 0
    ? digest([slotKey(gold), systems.map(slotKey), options]).slice(0, 16)
    : null;
}

export function slotsOf({ gold, systems }: Setup): Slot[] {
  return gold ? [gold, ...systems] : systems;
}
