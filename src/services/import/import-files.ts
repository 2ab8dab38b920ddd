import { extensionOf } from '../../engine/experiment/setup.ts';
import type { PlainFile } from '../../engine/input/archives/unpack.ts';
import { toUtf8 } from '../../engine/input/decode.ts';
import { holdsBothSides } from '../../engine/input/evidence/choose-readings.ts';
import { foreignBinary } from '../../engine/input/formats/foreign.ts';
import { detectFormat } from '../../engine/input/formats/registry.ts';
import { modelOf, udpipe } from '../../engine/input/formats/udpipe.ts';
import { groupIntoCorpora, textPrefixOf } from '../../engine/input/text-prefix.ts';
import { baseName } from '../../engine/primitives/file-names.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { sizeLimit } from '../../engine/problems/limits.ts';
import { ProblemLog } from '../../engine/problems/problem-log.ts';
import { attempt } from '../../engine/problems/refusal.ts';
import { sum } from '../../engine/scoring/metrics/scores.ts';
import { zipFiles } from '../archive/zip-blob.ts';
import { blobOf, bytesOf, digest } from '../blobs.ts';
import type { ImportedFile, ImportResult, PickedFile } from '../files.ts';
import { explainRefusal, groupByFolder, plainFilesIn, type InputSource } from './intake.ts';
import { PAIRED_BYTES } from './read-input.ts';

/** Room for the headers and the name of a zip's entry. */
const ENTRY_BYTES = 1000;

/** Hashes, copies and describes one unpacked file. The browser hashes on another thread meanwhile. */
export async function importBytes(file: PlainFile): Promise<ImportedFile> {
  const id = digest(file.bytes);
  const decoded = attempt(() => toUtf8(file.bytes, undefined, new ProblemLog('system')));
  const format = decoded.ok ? detectFormat(decoded.value, file.name) : undefined;
  // A reply of UDPipe's service says which model wrote it.
  const producer = format === udpipe && modelOf(file.bytes)?.replaceAll('/', '-');
  return {
    name: producer ? `${file.name} (${producer})` : file.name,
    blob: blobOf([file.bytes]),
    format: format?.name ?? null,
    textPrefix: textPrefixOf({ ...file, ...(decoded.ok && { bytes: decoded.value }), format: format?.id }),
    ...(format?.grid &&
      holdsBothSides({ ...file, options: {}, isOneOfSet: false }) && { holdsBothSides: true }),
    id: await id,
  };
}

/** For a file that the app itself wrote. */
export async function importFile({ name, blob }: PickedFile): Promise<ImportedFile> {
  return importBytes({ name, bytes: await bytesOf(blob) });
}

/** Several files that make one corpus are kept as one uncompressed zip, or if too large, as the zip that they came in. */
async function asOneFile(files: ImportedFile[], sourceName: string, packed?: Blob): Promise<ImportedFile> {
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

async function importSource(source: InputSource): Promise<ImportResult> {
  const { name, content } = source;
  try {
    const found: ImportedFile[] = [];
    for await (const file of plainFilesIn(source, new ProblemLog('system')))
      found.push(await importBytes(file));
    if (found.length === 0) return { files: [], problems: [`${name} holds no file to score.`] };
    // A configuration or a log beside the data holds no words, and has an extension of its own.
    const kinds = new Set(found.filter(({ textPrefix }) => textPrefix).map(extensionOf));
    const beside = found.filter(
      (file) =>
        kinds.size > 0 && !kinds.has(extensionOf(file)) && !/^(?:txt|tsv|conll\w*)$/.test(extensionOf(file)),
    );
    const groups = groupIntoCorpora(found.filter((file) => !beside.includes(file)));
    const packed = groups.length === 1 && !Array.isArray(content) ? content : undefined;
    const files: ImportedFile[] = [];
    for (const group of groups) files.push(await asOneFile(group, name, packed));
    return { files, problems: [], leftOut: beside.map((file) => file.name) };
  } catch (error) {
    return { files: [], problems: [explainRefusal(name, error)] };
  }
}

/** Unpacks, hashes and copies what the user gave, two files at a time. One that fails does not stop the others. */
export async function importFiles(picked: PickedFile[], onProgress: OnProgress): Promise<ImportResult> {
  const results: ImportResult[] = [];
  const waiting = groupByFolder(picked).entries();
  const takeTurns = async (): Promise<void> => {
    for (const [i, source] of waiting) {
      onProgress({ stage: `Opening ${source.name}`, fraction: null });
      results[i] = await importSource(source);
    }
  };
  await Promise.all([takeTurns(), picked.every(({ blob }) => blob.size < PAIRED_BYTES) && takeTurns()]);
  return {
    files: results.flatMap(({ files }) => files),
    problems: results.flatMap(({ problems }) => problems),
    ...(results.some(({ leftOut }) => leftOut?.length) && {
      leftOut: results.flatMap(({ leftOut = [] }) => leftOut),
    }),
  };
}

/** Imports one file whose checksum may be stated: that of the file as it is, or of its content if it is packed. */
export async function importVerified(
  picked: PickedFile,
  sha256: string | undefined,
): Promise<ImportResult & { isVerified: boolean }> {
  const result = await importSource({ name: picked.name, content: picked.blob });
  const foreign = result.files.length === 1 && foreignBinary(await bytesOf(result.files[0].blob.slice(0, 8)));
  if (foreign) return { files: [], problems: [foreign.message], isVerified: false };
  const isVerified =
    result.files.length === 1 &&
    (!sha256 || result.files[0].id === sha256 || (await digest(await bytesOf(picked.blob))) === sha256);
  return { ...result, isVerified };
}

/** Each file by itself, under its path. A zip's entries lie in a folder named after it. */
export async function importSubmitted({ name, blob }: PickedFile): Promise<ImportResult> {
  const base = baseName(name);
  const folder = /\.zip$/i.test(name) ? `${name.slice(0, -4)}/` : name.slice(0, -base.length);
  try {
    const files = [];
    for await (const file of plainFilesIn({ name: base, content: blob }, new ProblemLog('system')))
      files.push({ ...(await importBytes(file)), name: folder + file.name });
    return { files, problems: [] };
  } catch (error) {
    return { files: [], problems: [explainRefusal(name, error)] };
  }
}
