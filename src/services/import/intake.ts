import { groupBy } from '../../engine/primitives/group-by.ts';
import { checkSizes, sizeLimit } from '../../engine/problems/limits.ts';
import type { ProblemLog } from '../../engine/problems/problem-log.ts';
import { Refusal } from '../../engine/problems/refusal.ts';
import { bytesOf, isZipBlob, type ReadableBlob } from '../blobs.ts';
import type { PickedFile } from '../files.ts';

/** What the user gave as one thing: a file, which may be an archive, or a folder. */
export interface InputSource<Content = Blob> {
  name: string;
  content: Content | PickedFile<Content>[];
}

/** Each picked file by itself, and the files of each folder together. */
export function groupByFolder(picked: readonly PickedFile[]): InputSource[] {
  const topOf = ({ name }: PickedFile): string => name.split('/')[0];
  return groupBy(picked, (file) => (file.name.includes('/') ? topOf(file) : file)).map((files) => ({
    name: topOf(files[0]),
    content: files[0].name.includes('/') ? files : files[0].blob,
  }));
}

/** Refuses a blob that is past the limits before any of it is in memory. */
export async function checkedBytes(blob: ReadableBlob, log: ProblemLog, name = ''): Promise<Uint8Array> {
  const isLargeZip = sizeLimit({ file: blob.size }) && (await isZipBlob(blob));
  checkSizes(isLargeZip ? { packed: blob.size } : { file: blob.size }, log, name);
  return bytesOf(blob);
}

/** One line for the page, since nothing was kept that a notice could point to. */
export function explainRefusal(name: string, error: unknown): string {
  if (!(error instanceof Refusal))
    return `${name} could not be read: ${(error as Error).message} Choose it again.`;
  const [{ part, message, remedy }] = error.notices;
  return `${name}${part ? `, ${part}` : ''}: ${message} ${remedy}`;
}
