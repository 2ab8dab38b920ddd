import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  ARCHIVE_TOO_LARGE,
  FILE_TOO_LARGE,
  MAX_ARCHIVE_BYTES,
  MAX_FILE_BYTES,
} from '../engine/files/limits.ts';
import type { Source } from '../engine/formats/read.ts';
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
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CommandError(`cannot read ${path}: ${CAUSES[code] ?? message}`);
  }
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

/** `-` is standard input. */
export function readBytes(path: string): Uint8Array {
  return explained(path, () => {
    const [limit, { message, remedy }] = /\.zip$/i.test(path)
      ? [MAX_ARCHIVE_BYTES, ARCHIVE_TOO_LARGE]
      : [MAX_FILE_BYTES, FILE_TOO_LARGE];
    if (path !== '-' && statSync(path).size > limit) throw new Error(`${message} ${remedy}`);
    const buffer = readFileSync(path === '-' ? 0 : path);
    return new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length);
  });
}

/** A file, or a folder with all the files below it. */
export function readSource(path: string): Source {
  if (path === '-' || !explained(path, () => statSync(path).isDirectory()))
    return { name: path, bytes: readBytes(path) };
  const names = explained(path, () =>
    readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) =>
      statSync(join(path, name)).isFile(),
    ),
  );
  return {
    entries: names.map((name) => ({
      name: name.replaceAll('\\', '/'),
      read: () => readBytes(join(path, name)),
    })),
  };
}
