import type { Hash } from 'node:crypto';
import type { PlainFile } from '../engine/input/archives/unpack.ts';
import { readOptionsOf, type ReadOptions } from '../engine/input/read-options.ts';
import type { ReadCorpus } from '../engine/input/read.ts';
import { streamConllu } from '../engine/input/stream-conllu.ts';
import { sizeLimit } from '../engine/problems/limits.ts';
import type { Role } from '../engine/problems/notice.ts';
import { refused, type Outcome } from '../engine/problems/refusal.ts';
import { readInput } from '../services/import/read-input.ts';
import { sizeOf, sourceAt, withOpenFile } from './read-file.ts';

const STREAMED_BYTES = 4e6;

export interface LoadRequest extends ReadOptions {
  path: string;
  role: Role;
  /** Only the JSON report needs it, and it takes about as long as a pass over the file. */
  withChecksum?: boolean;
}

export type LoadedCorpus = Outcome<ReadCorpus> & { checksum?: string };

/** The module is slow to load. */
function hashIf(isWanted = false): Hash | null {
  return isWanted ? process.getBuiltinModule('node:crypto').createHash('sha256') : null;
}

/** Null unless the path is a large file of CoNLL-U that needs no repair. */
function loadStreaming(request: LoadRequest): LoadedCorpus | null {
  const { path, role, withChecksum } = request;
  const size = sizeOf(path);
  if (size < STREAMED_BYTES || sizeLimit({ file: size }) || Object.keys(readOptionsOf(request)).length > 0)
    return null;
  const hash = hashIf(withChecksum);
  try {
    const value = withOpenFile(path, (next) => {
      const read = (target: Uint8Array): number => {
        const count = next(target);
        hash?.update(target.subarray(0, count));
        return count;
      };
      return streamConllu({ name: path, size, read }, role);
    });
    return value && { ok: true, value, checksum: hash?.digest('hex') };
  } catch (error) {
    return refused(error);
  }
}

export async function loadCorpus(request: LoadRequest): Promise<LoadedCorpus> {
  const streamed = loadStreaming(request);
  if (streamed) return streamed;
  const hash = hashIf(request.withChecksum);
  const onFile = ({ bytes }: PlainFile): void => void hash?.update(bytes);
  const read = await readInput({ ...request, ...sourceAt(request.path) }, request.role, { onFile });
  return { ...read, checksum: hash?.digest('hex') };
}
