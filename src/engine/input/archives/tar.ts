import { parseTar } from 'nanotar';
import { previewUtf8 } from '../../primitives/utf8.ts';
import { DAMAGED_ARCHIVE } from '../../problems/limits.ts';
import type { ProblemLog } from '../../problems/problem-log.ts';
import type { Entry } from './zip.ts';

export function isTar(bytes: Uint8Array): boolean {
  return /^ustar(?:\0| {2})/.test(previewUtf8(bytes.subarray(257, 264)));
}

export function tarEntries(bytes: Uint8Array, log: ProblemLog): Entry[] {
  try {
    // The library reads the whole buffer behind a view.
    return parseTar(bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes))
      .filter(({ type }) => type === 'file')
      .map(({ name, data = new Uint8Array() }) => ({ name: name.replace(/^\.\//, ''), read: () => data }));
  } catch {
    throw log.refusal(DAMAGED_ARCHIVE, 1);
  }
}
