import type { Hash } from 'node:crypto';
import type { ReadOptions } from '../engine/input/read-options.ts';
import type { ReadCorpus } from '../engine/input/read.ts';
import type { Role } from '../engine/problems/notice.ts';
import type { Outcome } from '../engine/problems/refusal.ts';
import { readInput } from '../services/import/read-input.ts';
import { sourceAt } from './read-file.ts';

export interface LoadRequest extends ReadOptions {
  path: string;
  role: Role;
  /** Only the JSON report needs it, and it takes about as long as a pass over the file. */
  withChecksum?: boolean;
}

export type LoadedCorpus = Outcome<ReadCorpus> & { checksum?: string };

export async function loadCorpus(request: LoadRequest): Promise<LoadedCorpus> {
  let hash: Hash | undefined;
  const watch = (): ((bytes: Uint8Array) => void) => {
    // The module is slow to load.
    if (request.withChecksum) hash = process.getBuiltinModule('node:crypto').createHash('sha256');
    return (bytes) => hash?.update(bytes);
  };
  const read = await readInput({ ...request, ...sourceAt(request.path) }, request.role, { watch });
  return { ...read, checksum: hash?.digest('hex') };
}
