import { toUtf8 } from '../src/engine/files/decode.ts';
import {
  ARCHIVE_TOO_LARGE,
  FILE_TOO_LARGE,
  MAX_ARCHIVE_BYTES,
  MAX_ARCHIVE_ENTRIES,
  MAX_FILE_BYTES,
  TOO_MANY_ENTRIES,
} from '../src/engine/files/limits.ts';
import { groupIntoCorpora, openingOf } from '../src/engine/files/sets.ts';
import { dataEntries, plainFile, unpack, type PlainFile } from '../src/engine/files/unpack.ts';
import { isZip } from '../src/engine/files/zip.ts';
import { ZipWriter } from '../src/engine/files/zip-writer.ts';
import { readCorpus } from '../src/engine/formats/read.ts';
import { detectFormat } from '../src/engine/formats/registry.ts';
import { udpipe } from '../src/engine/formats/udpipe.ts';
import { ProblemLog } from '../src/engine/problems/problem-log.ts';
import { attempt, Refusal } from '../src/engine/problems/refusal.ts';
import type { OnProgress } from '../src/engine/progress.ts';
import { blobOf, bytesOf, digest } from './blobs.ts';
import type { Accepted, Intake, Offered } from './protocol.ts';

/** Enough of a file to detect its format, in any encoding. An even number, so that no UTF-16 unit is cut. */
const DETECTED_BYTES = 1 << 18;

function formatOf({ name, bytes }: PlainFile): string | null {
  const decoded = attempt(() =>
    toUtf8(bytes.subarray(0, DETECTED_BYTES), undefined, new ProblemLog('system')),
  );
  return (decoded.ok && detectFormat(decoded.value, name)?.name) || null;
}

export async function accept(file: PlainFile): Promise<Accepted> {
  return {
    id: await digest(file.bytes),
    name: file.name,
    blob: blobOf([file.bytes]),
    format: formatOf(file),
    opening: openingOf(file),
  };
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

/** The plain files in one picked file, or in all the files of one folder. */
export async function* plainFilesIn(offered: Offered[], log: ProblemLog): AsyncGenerator<PlainFile> {
  const isFolder = offered[0].name.includes('/');
  if (offered.length > MAX_ARCHIVE_ENTRIES) throw log.refusal(TOO_MANY_ENTRIES, 1);
  for (const { name, blob } of isFolder ? dataEntries(offered) : offered) {
    if (isFolder) log.locate = (line) => ({ line, part: name });
    const zipped = !isFolder && isZip(await bytesOf(blob.slice(0, 4)));
    if (blob.size > (zipped ? MAX_ARCHIVE_BYTES : MAX_FILE_BYTES))
      throw log.refusal(zipped ? ARCHIVE_TOO_LARGE : FILE_TOO_LARGE, 1);
    const file = { name, bytes: await bytesOf(blob) };
    yield* zipped ? unpack(file, log) : [plainFile(file, log)];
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

/** Unpacks, hashes and copies what the user gave. A file that fails does not stop the others. */
export async function intake(offered: Offered[], onProgress: OnProgress): Promise<Intake> {
  const files: Accepted[] = [];
  const problems: string[] = [];
  for (const [container, contents] of containersOf(offered)) {
    try {
      const found: Accepted[] = [];
      onProgress({ stage: `Opening ${container}`, fraction: null });
      for await (const file of plainFilesIn(contents, new ProblemLog('system')))
        found.push(namedByProducer(await accept(file), file));
      if (found.length === 0) problems.push(`${container} holds no file to score.`);
      for (const group of groupIntoCorpora(found)) files.push(await asOneFile(group, container));
    } catch (error) {
      problems.push(explainRefusal(container, error));
    }
  }
  return { files, problems };
}
