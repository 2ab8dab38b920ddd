import { isLoose } from '../../engine/experiment/path-names.ts';
import { PAIRED_BYTES } from '../../engine/problems/limits.ts';
import { extensionOf } from '../../engine/experiment/setup.ts';
import { NKJP } from '../../engine/input/archives/data-entries.ts';
import {
  corpusPathOf,
  filesUnderPaths,
  isBinary,
  TELLING_BYTES,
} from '../../engine/input/archives/packed-paths.ts';
import { Folder, type PlainFile } from '../../engine/input/archives/unpack.ts';
import { foreignBinary } from '../../engine/input/formats/foreign.ts';
import type { Format } from '../../engine/input/formats/format.ts';
import { modelOf } from '../../engine/input/formats/udpipe.ts';
import { describeText, groupIntoCorpora } from '../../engine/input/text-prefix.ts';
import { groupBy } from '../../engine/primitives/group-by.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { sizeLimit } from '../../engine/problems/limits.ts';
import { ProblemLog } from '../../engine/problems/problem-log.ts';
import { sum } from '../../engine/scoring/metrics/scores.ts';
import { zipFiles } from '../archive/zip-blob.ts';
import { blobOf, bytesOf, digest } from '../blobs.ts';
import type { ImportedFile, ImportResult, PickedFile } from '../files.ts';
import { checkedBytes, explainRefusal, groupByFolder, type InputSource } from './intake.ts';
import { plainFilesIn, readable } from './plain-files.ts';

/** Room for the headers and the name of a zip's entry. */
const ENTRY_BYTES = 1000;

type WhileHashing = (file: PlainFile, format?: Format) => void;

/** Hashes, copies and describes one unpacked file. The browser hashes on another thread meanwhile. */
export async function importBytes(
  file: PlainFile,
  original?: Blob,
  meanwhile?: WhileHashing,
): Promise<ImportedFile> {
  const id = digest(file.bytes);
  const { detected, ...text } = describeText(await readable(file));
  // A reply of UDPipe's service says which model wrote it.
  const producer = detected?.id === 'udpipe' && modelOf(file.bytes)?.replaceAll('/', '-');
  const blob = original ?? blobOf([file.bytes]);
  meanwhile?.(file, detected);
  return { name: producer ? `${file.name} (${producer})` : file.name, blob, ...text, id: await id };
}

/** For a file that the app itself wrote. */
export async function importFile({ name, blob }: PickedFile): Promise<ImportedFile> {
  return importBytes({ name, bytes: await bytesOf(blob) });
}

/** Several files that make one corpus are kept as one uncompressed zip, or if too large, as the zip that they came in. */
export async function asOneFile(
  files: ImportedFile[],
  sourceName: string,
  packed?: Blob,
): Promise<ImportedFile> {
  if (files.length === 1) return files[0];
  let folder = files[0].name;
  while (!files.every(({ name }) => name.startsWith(folder)))
    folder = folder.slice(0, folder.lastIndexOf('/', folder.length - 2) + 1 || 0).replace(/^\/$/, '');
  const limit = sizeLimit({ packed: sum(files.map(({ blob }) => blob.size + ENTRY_BYTES)) });
  if (limit && !packed) throw new ProblemLog('system').refusal(limit, 1);
  const inside = files.map(({ name, blob }) => ({
    name: name.slice(folder.endsWith('/') ? folder.length : 0),
    blob,
  }));
  const blob = limit && packed ? packed : await zipFiles(inside, { compress: false });
  return {
    ...files[0],
    id: await digest(await bytesOf(blob)),
    name: folder.slice(0, -1) || sourceName,
    blob,
    format: `${files.length} files, ${files[0].format ?? 'unknown format'}`,
  };
}

async function corporaIn(source: InputSource): Promise<ImportedFile[]> {
  const { name, content } = source;
  const found: ImportedFile[] = [];
  for await (const file of plainFilesIn(source, new ProblemLog('system')))
    found.push(await importBytes(file));
  // A configuration or a log beside the data holds no words, and has an extension of its own.
  const kinds = new Set(found.filter(({ opening }) => opening).map(extensionOf));
  const beside = found.filter(
    (file) =>
      kinds.size > 0 && !kinds.has(extensionOf(file)) && !/^(?:txt|tsv|conll\w*)$/.test(extensionOf(file)),
  );
  const groups = groupIntoCorpora(found.filter((file) => !beside.includes(file)));
  const packed = groups.length === 1 && !Array.isArray(content) ? content : undefined;
  const files: ImportedFile[] = [];
  for (const group of groups) files.push(await asOneFile(group, name, packed));
  return files;
}

/** A source that is refused, or holds nothing, gives a problem in place of its files. */
async function resultOf(name: string, importing: Promise<ImportedFile[]>): Promise<ImportResult> {
  try {
    const files = await importing;
    return { files, problems: files.length > 0 ? [] : [`${name} holds no file to score.`] };
  } catch (error) {
    return { files: [], problems: [explainRefusal(name, error)] };
  }
}

/** Two at a time, if they are small enough. */
async function importAll<T extends { name: string }>(
  sources: readonly T[],
  picked: readonly PickedFile[],
  onProgress: OnProgress,
  importOne: (source: T) => Promise<ImportedFile[]>,
): Promise<ImportResult> {
  const results: ImportResult[] = [];
  const waiting = sources.entries();
  const takeTurns = async (): Promise<void> => {
    for (const [i, source] of waiting) {
      onProgress({
        stage: `Opening ${source.name}`,
        fraction: sources.length > 2 ? i / sources.length : null,
      });
      results[i] = await resultOf(source.name, importOne(source));
    }
  };
  await Promise.all([takeTurns(), picked.every(({ blob }) => blob.size < PAIRED_BYTES) && takeTurns()]);
  return {
    files: results.flatMap(({ files }) => files),
    problems: results.flatMap(({ problems }) => problems),
  };
}

/** Unpacks, hashes and copies what the user gave. A folder or archive of different texts is one corpus. */
export function importCorpora(picked: PickedFile[], onProgress: OnProgress): Promise<ImportResult> {
  return importAll(groupByFolder(picked), picked, onProgress, corporaIn);
}

/** A folder of more different texts than this holds the documents of a corpus, and not data sets. */
const MAX_DATASETS = 1000;

/** Joins each outermost folder that has so many texts, and nearly each only once. */
async function withDocumentsJoined(
  files: ImportedFile[],
  problems: string[],
  depth = 1,
): Promise<ImportedFile[]> {
  const result: ImportedFile[] = [];
  for (const group of groupBy(files, ({ name }) => name.split('/', depth).join('/'))) {
    const worded = group.filter(({ opening }) => opening);
    const texts = new Set(worded.map(({ opening }) => opening)).size;
    const folder = group[0].name.split('/', depth).join('/');
    if (texts <= MAX_DATASETS || folder === group[0].name) result.push(...group);
    else if (texts < 0.9 * worded.length)
      result.push(...(await withDocumentsJoined(group, problems, depth + 1)));
    else
      try {
        result.push(await asOneFile(worded, folder), ...group.filter(({ opening }) => !opening));
      } catch (error) {
        problems.push(explainRefusal(folder, error));
      }
  }
  return result;
}

/** Copies of more than this would fill a browser's memory, so such files are read from where they lie. */
const COPIED_BYTES = 300e6;

/** The same with each file by itself, under its path. One that fails does not stop the others. */
export async function importFiles(
  picked: PickedFile[],
  onProgress: OnProgress,
  meanwhile?: WhileHashing,
): Promise<ImportResult> {
  const problems: string[] = [];
  const wanted = groupByFolder(picked).flatMap(({ name, content }) => {
    if (!Array.isArray(content)) return { name, blob: content };
    try {
      const { entries } = new Folder(content, new ProblemLog('system'));
      if (entries.length === 0) problems.push(`${name} holds no file to score.`);
      return entries;
    } catch (error) {
      problems.push(explainRefusal(name, error));
      return [];
    }
  });
  const isCopied = wanted.length < 3 || sum(wanted.map(({ blob }) => blob.size)) < COPIED_BYTES;
  const found = await importAll(wanted, wanted, onProgress, async ({ name, blob: whole }) => {
    const log = new ProblemLog('system');
    const start = whole.slice(0, TELLING_BYTES);
    const blob = !isLoose({ name }) && isBinary({ name, bytes: await bytesOf(start) }) ? start : whole;
    const bytes = await checkedBytes(blob, log);
    const files: ImportedFile[] = [];
    for (const file of filesUnderPaths({ name, bytes }, log, isLoose({ name })))
      files.push(await importBytes(file, isCopied || file.bytes !== bytes ? undefined : blob, meanwhile));
    return files;
  });
  const files: ImportedFile[] = [];
  for (const parts of groupBy(found.files, (file) => (NKJP.test(file.name) ? corpusPathOf(file.name) : file)))
    files.push(await asOneFile(parts, parts[0].name));
  return { files: await withDocumentsJoined(files, problems), problems: [...problems, ...found.problems] };
}

/** Imports one file whose checksum may be stated: that of the file as it is, or of its content if it is packed. */
export async function importVerified(
  picked: PickedFile,
  sha256: string | undefined,
): Promise<ImportResult & { isVerified: boolean }> {
  const result = await resultOf(picked.name, corporaIn({ name: picked.name, content: picked.blob }));
  const foreign = result.files.length === 1 && foreignBinary(await bytesOf(result.files[0].blob.slice(0, 8)));
  if (foreign) return { files: [], problems: [foreign.message], isVerified: false };
  const isVerified =
    result.files.length === 1 &&
    (!sha256 || result.files[0].id === sha256 || (await digest(await bytesOf(picked.blob))) === sha256);
  return { ...result, isVerified };
}
