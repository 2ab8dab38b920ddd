import { createHash } from 'node:crypto';
import { readCorpus, type ReadCorpus, type Reading } from '../engine/formats/read.ts';
import type { Role } from '../engine/problems/notice.ts';
import { attempt, type Outcome } from '../engine/problems/refusal.ts';
import { readSource } from './read-file.ts';

export interface LoadRequest {
  path: string;
  role: Role;
  reading: Reading;
  /** Only the JSON report needs it, and it takes about as long as a pass over the file. */
  withChecksum?: boolean;
}

export type Loaded = Outcome<ReadCorpus & { checksum: string }>;

export function loadCorpus({ path, role, reading, withChecksum }: LoadRequest): Loaded {
  return attempt(() => {
    const hash = createHash('sha256');
    const read = readCorpus({ ...readSource(path), ...reading }, role, {
      onFile: ({ bytes }) => withChecksum && hash.update(bytes),
    });
    return { ...read, checksum: hash.digest('hex') };
  });
}
