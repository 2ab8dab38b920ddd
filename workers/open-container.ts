import { ARCHIVE_TOO_LARGE, MAX_ARCHIVE_BYTES } from '../src/engine/files/limits.ts';
import { groupIntoCorpora } from '../src/engine/files/sets.ts';
import type { PlainFile } from '../src/engine/files/unpack.ts';
import { ZipWriter } from '../src/engine/files/zip-writer.ts';
import { readCorpus, type ReadCorpus } from '../src/engine/formats/read.ts';
import { udpipe } from '../src/engine/formats/udpipe.ts';
import { ProblemLog } from '../src/engine/problems/problem-log.ts';
import { attempt } from '../src/engine/problems/refusal.ts';
import { accept, acceptAndRead } from './accept.ts';
import { blobOf, bytesOf, digest } from './blobs.ts';
import { explainRefusal, plainFilesIn } from './offered.ts';
import type { Accepted, Intake, Offered } from './protocol.ts';

export interface Opened extends Intake {
  /** The corpus of the only file, if it has been read ahead. */
  read?: ReadCorpus | null;
}

/** A reply of UDPipe's service says which model wrote it. */
function namedByProducer(accepted: Accepted, file: PlainFile): Accepted {
  const read = accepted.format === udpipe.name ? attempt(() => readCorpus(file, 'system')) : null;
  const producer = read?.ok ? read.value.corpus.traits.producer.replaceAll('/', '-') : '';
  return producer ? { ...accepted, name: `${file.name} (${producer})` } : accepted;
}

/** Several files that make one corpus are kept as one uncompressed zip. */
async function asOneFile(files: Accepted[], container: string): Promise<Accepted> {
  if (files.length === 1) return files[0];
  let folder = files[0].name;
  while (!files.every(({ name }) => name.startsWith(folder)))
    folder = folder.slice(0, folder.lastIndexOf('/', folder.length - 2) + 1 || 0).replace(/^\/$/, '');
  const chunks: Blob[] = [];
  const zip = new ZipWriter((chunk) => chunks.push(blobOf([chunk])));
  for (const { name, blob } of files)
    zip.add(name.slice(folder.endsWith('/') ? folder.length : 0), await bytesOf(blob), { compress: false });
  zip.finish();
  const blob = new Blob(chunks);
  if (blob.size > MAX_ARCHIVE_BYTES) throw new ProblemLog('system').refusal(ARCHIVE_TOO_LARGE, 1);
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
      [accepted, read] = readsAhead && isPlain ? await acceptAndRead(file) : [await accept(file), null];
      found.push(namedByProducer(accepted, file));
    }
    if (found.length === 0) return { files: [], problems: [`${name} holds no file to score.`] };
    const files: Accepted[] = [];
    for (const group of groupIntoCorpora(found)) files.push(await asOneFile(group, name));
    return { files, problems: [], read: found.length === 1 ? read : null };
  } catch (error) {
    return { files: [], problems: [explainRefusal(name, error)] };
  }
}
