import type { FileRef } from '../engine/experiment/setup.ts';
import type { FileText } from '../engine/input/text-prefix.ts';
import type { ScoringOptions } from '../engine/scoring/options.ts';

/** A file as the user gave it. A file in a folder has its path as its name. */
export interface PickedFile<Content = Blob> {
  name: string;
  blob: Content;
}

/** A file ready to be stored. Its blob is a copy, which stays readable if the original changes on disk. */
export interface ImportedFile extends PickedFile, FileText {
  /** The SHA-256 of the content. */
  id: string;
}

export function refOfImported({ id, name }: ImportedFile): FileRef {
  return { file: id, name };
}

/** What was made of the user's files, and a message for each that could not be opened. */
export interface ImportResult {
  files: ImportedFile[];
  problems: string[];
}

/** A call carries the content that it needs, so that a new worker can rebuild whatever the last one held. */
export interface FileWithBlob {
  ref: FileRef;
  blob: Blob;
}

export interface ScoringJob {
  gold: FileWithBlob;
  system: FileWithBlob;
  options: ScoringOptions;
  /** As in `Pair`. */
  peers?: FileWithBlob[];
  /** Tells known words from unknown ones. */
  training?: FileWithBlob;
  /** More systems on the same gold, for questions about several at once. */
  others?: ScoringJob[];
  /** As in `Evaluation`. */
  runOf?: string;
}
