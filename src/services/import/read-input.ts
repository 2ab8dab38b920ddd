import { buffersOf } from '../../engine/corpus/transfer.ts';
import type { PlainFile } from '../../engine/input/archives/unpack.ts';
import type { ReadOptions } from '../../engine/input/read-options.ts';
import { CorpusReader, type ReadCorpus } from '../../engine/input/read.ts';
import type { OnFraction } from '../../engine/primitives/progress.ts';
import type { Role } from '../../engine/problems/notice.ts';
import { ProblemLog } from '../../engine/problems/problem-log.ts';
import { refused, type Outcome } from '../../engine/problems/refusal.ts';
import type { ReadableBlob } from '../blobs.ts';
import { plainFilesIn, type InputSource } from './intake.ts';

/** A source, and what the user said of its format and encoding. */
export type CorpusInput = InputSource<ReadableBlob> & ReadOptions;

export interface ReadHooks {
  onFraction?: OnFraction;
  /** Sees each file once it is unpacked. */
  onFile?: (file: PlainFile) => void;
}

/** Reads a file, an archive or a folder as one corpus. */
export async function readInput(
  input: CorpusInput,
  role: Role,
  { onFraction, onFile }: ReadHooks = {},
): Promise<Outcome<ReadCorpus>> {
  const log = new ProblemLog(role);
  const reader = new CorpusReader(input, log, onFraction);
  try {
    for await (const file of plainFilesIn(input, log)) {
      onFile?.(file);
      reader.add(file);
    }
    return { ok: true, value: reader.finish() };
  } catch (error) {
    return refused(error);
  }
}

/** For a smaller file, starting a thread costs more than it saves. */
const THREAD_BYTES = 8e6;
/** Two larger files in memory at once would risk a browser's tab. */
export const PAIRED_BYTES = 200e6;

/** Whether a file of this size is worth a second thread, while this one has other work. */
export function needsSecondThread(bytes: number): boolean {
  return bytes > THREAD_BYTES;
}

/** What to hand over, not copy, when a file was read on a second thread. */
export function transferablesOf(read: Outcome<ReadCorpus>): ArrayBuffer[] {
  return read.ok ? buffersOf(read.value.corpus) : [];
}
