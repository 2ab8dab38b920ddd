import { readFileSync } from 'node:fs';
import type { Source } from '../engine/formats/read.ts';
import { CommandError } from './usage.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path.',
  EACCES: 'you may not read it. Check its permissions.',
  EISDIR: 'it is a folder. Name a file in it.',
};

/** `-` is standard input. */
export function readSource(path: string): Source {
  try {
    const buffer = readFileSync(path === '-' ? 0 : path);
    return { name: path, bytes: new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.length) };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CommandError(`cannot read ${path}: ${CAUSES[code] ?? message}`);
  }
}
