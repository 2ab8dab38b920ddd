import { isGzip } from '../../engine/input/archives/inflate.ts';
import { Folder, isTar, unpack, type PlainFile } from '../../engine/input/archives/unpack.ts';
import { isZip } from '../../engine/input/archives/zip.ts';
import type { ProblemLog } from '../../engine/problems/problem-log.ts';
import type { ReadableBlob } from '../blobs.ts';
import { checkedBytes, type InputSource } from './intake.ts';

/** Passes on a file once it can be read: if it may be or hold a workbook, their reader is loaded first. */
export async function readable<File extends PlainFile>(file: File): Promise<File> {
  if ([isZip, isGzip, isTar].some((is) => is(file.bytes)))
    await import('../../engine/workbook/read-workbook.ts');
  return file;
}

/** The unpacked data files of a file, an archive or a folder, one at a time. */
export async function* plainFilesIn(
  { name, content }: InputSource<ReadableBlob>,
  log: ProblemLog,
): AsyncGenerator<PlainFile> {
  if (!Array.isArray(content)) {
    for (const file of unpack({ name, bytes: await checkedBytes(content, log) }, log)) yield readable(file);
    return;
  }
  const folder = new Folder(content, log);
  for (const entry of folder.entries) {
    folder.enter(entry);
    yield readable(folder.open({ name: entry.name, bytes: await checkedBytes(entry.blob, log) }));
  }
}
