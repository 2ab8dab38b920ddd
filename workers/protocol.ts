import type { Options } from '../src/engine/options.ts';
import type { Slot } from '../src/engine/setup.ts';

/** A slot with its content, so that a new worker can rebuild whatever the last one held. */
export interface Loaded {
  slot: Slot;
  blob: Blob;
}

export interface Job {
  gold: Loaded;
  system: Loaded;
  options: Options;
}

/** A file as the user gave it. */
export interface Offered {
  name: string;
  blob: Blob;
}

/** A file ready to be stored. Its blob is a copy, which stays readable if the original changes on disk. */
export interface Accepted extends Offered {
  id: string;
  /** The name of the detected format, if any. */
  format: string | null;
}
