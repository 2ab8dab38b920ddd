import { createHash } from 'node:crypto';
import { readCorpus, type ReadCorpus } from '../engine/formats/read.ts';
import type { Role } from '../engine/problems/notice.ts';
import { attempt, type Outcome } from '../engine/problems/refusal.ts';
import { readSource } from './read-file.ts';

export interface LoadRequest {
  path: string;
  role: Role;
  /** Only the JSON report needs it, and it takes about as long as a pass over the file. */
  withChecksum?: boolean;
}

export type Loaded = Outcome<ReadCorpus & { checksum: string }>;

export function loadCorpus({ path, role, withChecksum }: LoadRequest): Loaded {
  return attempt(() => {
    const source = readSource(path);
    const checksum = withChecksum ? createHash('sha256').update(source.bytes).digest('hex') : '';
    return { ...readCorpus(source, role), checksum };
  });
}
