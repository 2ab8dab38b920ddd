import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isZip } from '../engine/input/archives/zip.ts';
import { sizeLimit } from '../engine/problems/limits.ts';
import { blobOf, type ReadableBlob } from '../services/blobs.ts';
import type { InputSource } from '../services/import/intake.ts';
import { CommandError } from './usage.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path.',
  EACCES: 'you may not read it. Check its permissions.',
  EISDIR: 'it is a folder. Name a file in it.',
};

export function explained<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof CommandError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CommandError(`cannot read ${path}: ${CAUSES[code] ?? message}`);
  }
}

const CHUNK_BYTES = 2 ** 20;

function withOpenFile<T>(path: string, work: (descriptor: number) => T): T {
  const descriptor = explained(path, () => openSync(path, 'r'));
  try {
    return explained(path, () => work(descriptor));
  } finally {
    closeSync(descriptor);
  }
}

/** Fills `target` from an offset in the file, and gives the part that the file had bytes for. */
export function readInto(target: Uint8Array, path: string, from = 0): Uint8Array {
  return withOpenFile(path, (descriptor) => {
    let at = 0;
    for (let count = 1; at < target.length && count > 0; at += count)
      count = readSync(descriptor, target.subarray(at), { position: from + at });
    return target.subarray(0, at);
  });
}

/** Node's own `openAsBlob` takes ten times as long to read a file. */
function diskBlob(path: string, from: number, size: number): ReadableBlob {
  return {
    size,
    slice: (start, end) => diskBlob(path, from + start, Math.min(size, end) - start),
    arrayBuffer: async () => readInto(new Uint8Array(size), path, from).buffer as ArrayBuffer,
    stream() {
      const buffer = new Uint8Array(CHUNK_BYTES);
      let at = 0;
      const read = async (): Promise<{ value?: Uint8Array }> => {
        const value = readInto(buffer.subarray(0, size - at), path, from + at);
        at += value.length;
        return value.length > 0 ? { value } : {};
      };
      return { getReader: () => ({ read }) };
    },
  };
}

/** 0 for whatever is not a plain file. */
export function sizeOf(path: string): number {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : 0;
  } catch {
    return 0;
  }
}

/** Stops as soon as it is past the limit, since a pipe does not tell its size and may have no end. */
function readWithinLimit(descriptor: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let count = 1; count > 0; size += count) {
    const limit = size > 0 && sizeLimit(isZip(chunks[0]) ? { packed: size } : { file: size });
    if (limit) throw new Error(`${limit.message} ${limit.remedy}`);
    if (size % CHUNK_BYTES === 0) chunks.push(new Uint8Array(CHUNK_BYTES));
    count = readSync(descriptor, chunks[chunks.length - 1].subarray(size % CHUNK_BYTES));
  }
  return Buffer.concat(chunks, size);
}

/** A pipe can be read only once. */
const piped = new Map<string, Uint8Array>();

/** `-` is standard input. */
export function readBytes(path: string): Uint8Array {
  const bytes =
    piped.get(path) ??
    explained(path, () => (path === '-' ? readWithinLimit(0) : withOpenFile(path, readWithinLimit)));
  piped.set(path, bytes);
  return bytes;
}

/** A file, a pipe, or a folder with all the files below it. */
export function sourceAt(path: string): InputSource<ReadableBlob> {
  return explained(path, () => {
    const stats = path === '-' ? null : statSync(path);
    if (!stats?.isDirectory())
      return {
        name: path,
        content: stats?.isFile() ? diskBlob(path, 0, stats.size) : blobOf([readBytes(path)]),
      };
    const content = readdirSync(path, { recursive: true, encoding: 'utf8' }).flatMap((name) => {
      const inner = statSync(join(path, name));
      return inner.isFile()
        ? { name: name.replaceAll('\\', '/'), blob: diskBlob(join(path, name), 0, inner.size) }
        : [];
    });
    return { name: path, content };
  });
}
