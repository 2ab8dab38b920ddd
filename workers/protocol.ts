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
  /** Tells known words from unknown ones. */
  training?: Loaded;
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
  /** The first characters of its text. */
  opening: string;
}

/** What was made of the user's files, and a message for each that could not be opened. */
export interface Intake {
  files: Accepted[];
  problems: string[];
}

export interface ReadingChoices {
  formats: { id: string; name: string }[];
  /** The one with an empty id is detection. `preview` is some of the file's words as it reads them. */
  encodings: { id: string; name: string; preview: string }[];
}

export type WriterId = 'conllu' | 'conllx' | 'text';

export interface Converted extends Offered {
  /** Raw text was asked of a file that does not say where the spaces are. */
  lacksSpacing: boolean;
}
