import {
  ARCHIVE_TOO_LARGE,
  FILE_TOO_LARGE,
  MAX_ARCHIVE_BYTES,
  MAX_ARCHIVE_ENTRIES,
  MAX_FILE_BYTES,
  TOO_MANY_ENTRIES,
} from '../src/engine/files/limits.ts';
import { dataEntries } from '../src/engine/files/data-entries.ts';
import { plainFile, unpack, type PlainFile } from '../src/engine/files/unpack.ts';
import type { ProblemLog } from '../src/engine/problems/problem-log.ts';
import { Refusal } from '../src/engine/problems/refusal.ts';
import { bytesOf, isZipBlob } from './blobs.ts';
import type { Offered } from './protocol.ts';

/** The plain files in one picked file, or in all the files of one folder. */
export async function* plainFilesIn(offered: Offered[], log: ProblemLog): AsyncGenerator<PlainFile> {
  const isFolder = offered[0].name.includes('/');
  if (offered.length > MAX_ARCHIVE_ENTRIES) throw log.refusal(TOO_MANY_ENTRIES, 1);
  for (const { name, blob } of isFolder ? dataEntries(offered) : offered) {
    if (isFolder) log.locate = (line) => ({ line, part: name });
    if (blob.size > MAX_FILE_BYTES) {
      if (isFolder || !(await isZipBlob(blob))) throw log.refusal(FILE_TOO_LARGE, 1);
      if (blob.size > MAX_ARCHIVE_BYTES) throw log.refusal(ARCHIVE_TOO_LARGE, 1);
    }
    const file = { name, bytes: await bytesOf(blob) };
    yield* isFolder ? [plainFile(file, log)] : unpack(file, log);
  }
}

/** Each picked file by itself, and the files of each dropped folder together. */
export function containersOf(files: readonly Offered[]): [name: string, files: Offered[]][] {
  const folders = new Map<string, Offered[]>();
  const containers: [string, Offered[]][] = [];
  for (const file of files) {
    const [top, inner] = file.name.split('/');
    const known = inner === undefined ? undefined : folders.get(top);
    if (known) known.push(file);
    else containers.push([top, [file]]);
    if (!known && inner !== undefined) folders.set(top, containers[containers.length - 1][1]);
  }
  return containers;
}

/** One line for the page, since nothing was kept that a notice could point to. */
export function explainRefusal(name: string, error: unknown): string {
  if (!(error instanceof Refusal))
    return `${name} could not be read: ${(error as Error).message} Choose it again.`;
  const [{ part, message, remedy }] = error.notices;
  return `${name}${part ? `, ${part}` : ''}: ${message} ${remedy}`;
}
