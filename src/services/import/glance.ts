import { dataEntries } from '../../engine/input/archives/data-entries.ts';
import { isGzip, MAX_EXPANSION, START_BYTES, unpackedStart } from '../../engine/input/archives/inflate.ts';
import { pathInArchive } from '../../engine/input/archives/unpack.ts';
import { type FileStart, zipIndex } from '../../engine/input/archives/zip.ts';
import { describeText } from '../../engine/input/text-prefix.ts';
import { sizeLimit } from '../../engine/problems/limits.ts';
import { ProblemLog } from '../../engine/problems/problem-log.ts';
import { sum } from '../../engine/scoring/metrics/scores.ts';
import { bytesOf, isZipBlob } from '../blobs.ts';
import type { PickedFile } from '../files.ts';
import { checkedBytes } from './intake.ts';

/** What a file's first bytes and its declared size tell. */
export interface Glance {
  name: string;
  size: number;
  opening: string;
}

async function startsIn({ name, blob }: PickedFile): Promise<FileStart[]> {
  const log = new ProblemLog('system');
  if (!/\.xlsx$/i.test(name) && (await isZipBlob(blob)))
    return zipIndex(await checkedBytes(blob, log), log).map((entry) => ({
      ...entry,
      name: pathInArchive(name, entry.name),
    }));
  const bytes = await bytesOf(blob.slice(0, START_BYTES));
  if (!isGzip(bytes)) return [{ name, size: blob.size, start: () => bytes }];
  const size = new DataView(await blob.slice(-4).arrayBuffer()).getUint32(0, true);
  return [{ name: name.replace(/\.gz$/i, ''), size, start: () => unpackedStart(bytes) }];
}

/** The files of a drop that is too large to be one corpus, and none of any other. Damage is left for the import to name. */
export async function glanceAtLarge(picked: PickedFile[]): Promise<Glance[]> {
  const bounds = picked.map(({ name, blob }) => blob.size * (/\.(zip|gz)$/i.test(name) ? MAX_EXPANSION : 1));
  if (!sizeLimit({ packed: sum(bounds) })) return [];
  const found: FileStart[] = [];
  for (const file of picked) found.push(...(await startsIn(file).catch(() => [])));
  const files = dataEntries(found).filter(({ size }) => !sizeLimit({ file: size }));
  if (!sizeLimit({ packed: sum(files.map(({ size }) => size)) })) return [];
  return files.map(({ name, size, start }) => ({
    name,
    size,
    opening: describeText({ name, bytes: start() }).opening,
  }));
}
