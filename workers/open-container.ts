import { ARCHIVE_TOO_LARGE, MAX_ARCHIVE_BYTES } from '../src/engine/files/limits.ts';
import { groupIntoCorpora } from '../src/engine/files/sets.ts';
import type { PlainFile } from '../src/engine/files/unpack.ts';
import type { ReadCorpus } from '../src/engine/formats/read.ts';
import { modelOf, udpipe } from '../src/engine/formats/udpipe.ts';
import { ProblemLog } from '../src/engine/problems/problem-log.ts';
import { acceptAndRead } from './accept.ts';
import { bytesOf, digest } from './blobs.ts';
import { explainRefusal, plainFilesIn } from './offered.ts';
import type { Accepted, Intake, Offered } from './protocol.ts';
import { ZipBlob } from './zip-blob.ts';

export interface Opened extends Intake {
  /** The corpus of the only file, if it has been read ahead. */
  read?: ReadCorpus | null;
}

/** A reply of UDPipe's service says which model wrote it. */
function namedByProducer(accepted: Accepted, file: PlainFile): Accepted {
  const producer = accepted.format === udpipe.name && modelOf(file.bytes)?.replaceAll('/', '-');
  return producer ? { ...accepted, name: `${file.name} (${producer})` } : accepted;
}

/** Room for the headers and the name of an entry. */
const ENTRY_BYTES = 1000;

async function storedZip(files: Accepted[], prefixLength: number): Promise<Blob> {
  const zip = new ZipBlob();
  for (const { name, blob } of files)
    zip.add(name.slice(prefixLength), await bytesOf(blob), { compress: false });
  return zip.finish();
}

/** Several files that make one corpus are kept as one uncompressed zip, or if too large, as the zip that they came in. */
async function asOneFile(files: Accepted[], container: string, packed?: Blob): Promise<Accepted> {
  if (files.length === 1) return files[0];
  let folder = files[0].name;
  while (!files.every(({ name }) => name.startsWith(folder)))
    folder = folder.slice(0, folder.lastIndexOf('/', folder.length - 2) + 1 || 0).replace(/^\/$/, '');
  const fits = files.reduce((total, { blob }) => total + blob.size + ENTRY_BYTES, 0) <= MAX_ARCHIVE_BYTES;
  const blob = fits ? await storedZip(files, folder.endsWith('/') ? folder.length : 0) : packed;
  if (!blob) throw new ProblemLog('system').refusal(ARCHIVE_TOO_LARGE, 1);
  return {
    ...files[0],
    id: await digest(await bytesOf(blob)),
    name: folder.slice(0, -1) || container,
    blob,
    format: `${files.length} files, ${files[0].format ?? 'unknown format'}`,
  };
}

/** Unpacks, hashes and copies one picked file, or the files of one folder. */
export async function openContainer(name: string, contents: Offered[], readsAhead: boolean): Promise<Opened> {
  try {
    const found: Accepted[] = [];
    let read: ReadCorpus | null = null;
    for await (const file of plainFilesIn(contents, new ProblemLog('system'))) {
      const isPlain = file.name === name || `${file.name}.gz` === name;
      let accepted: Accepted;
      [accepted, read] = await acceptAndRead(file, readsAhead && isPlain);
      found.push(namedByProducer(accepted, file));
    }
    if (found.length === 0) return { files: [], problems: [`${name} holds no file to score.`] };
    const files: Accepted[] = [];
    const groups = groupIntoCorpora(found);
    const packed = groups.length === 1 && contents.length === 1 ? contents[0].blob : undefined;
    for (const group of groups) files.push(await asOneFile(group, name, packed));
    return { files, problems: [], read: found.length === 1 ? read : null };
  } catch (error) {
    return { files: [], problems: [explainRefusal(name, error)] };
  }
}
