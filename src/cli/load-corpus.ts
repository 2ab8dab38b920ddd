import type { Hash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../engine/files/limits.ts';
import { readCorpus, type ReadCorpus, type Reading } from '../engine/formats/read.ts';
import { streamConllu } from '../engine/formats/flawless-conllu.ts';
import type { Role } from '../engine/problems/notice.ts';
import { attempt, type Outcome } from '../engine/problems/refusal.ts';
import { explained, readSource, sizeOf } from './read-file.ts';

const STREAMED_BYTES = 4e6;

export interface LoadRequest {
  path: string;
  role: Role;
  reading: Reading;
  /** Only the JSON report needs it, and it takes about as long as a pass over the file. */
  withChecksum?: boolean;
}

export type Loaded = Outcome<ReadCorpus & { checksum: string }>;

/** The module is slow to load. */
function hashIf(isWanted = false): Hash | null {
  return isWanted ? process.getBuiltinModule('node:crypto').createHash('sha256') : null;
}

/** Null unless the path is a large file of flawless CoNLL-U. */
function loadStreaming({
  path,
  role,
  reading,
  withChecksum,
}: LoadRequest): (ReadCorpus & { checksum: string }) | null {
  const size = sizeOf(path);
  if (size < STREAMED_BYTES || size > MAX_FILE_BYTES || reading.format || reading.encoding) return null;
  const hash = hashIf(withChecksum);
  const descriptor = explained(path, () => openSync(path, 'r'));
  const read = (target: Uint8Array): number => {
    const count = explained(path, () => readSync(descriptor, target));
    hash?.update(target.subarray(0, count));
    return count;
  };
  try {
    const streamed = streamConllu({ name: path, size, read }, role);
    return streamed && { ...streamed, checksum: hash?.digest('hex') ?? '' };
  } finally {
    closeSync(descriptor);
  }
}

function loadWhole({ path, role, reading, withChecksum }: LoadRequest): ReadCorpus & { checksum: string } {
  const hash = hashIf(withChecksum);
  const read = readCorpus({ ...readSource(path), ...reading }, role, {
    onFile: ({ bytes }) => hash?.update(bytes),
  });
  return { ...read, checksum: hash?.digest('hex') ?? '' };
}

export function loadCorpus(request: LoadRequest): Loaded {
  return attempt(() => loadStreaming(request) ?? loadWhole(request));
}
