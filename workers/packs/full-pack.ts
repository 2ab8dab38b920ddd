import {
  PACK,
  PACK_FORMAT,
  PACK_MANIFEST,
  PACK_VERSION,
  PACK_YAML,
  packedPath,
} from '../../src/engine/benchmark/pack-manifest.ts';
import { readVersioned } from '../../src/engine/benchmark/versioned-json.ts';
import { MAX_ARCHIVE_BYTES, MAX_ARCHIVE_ENTRIES, MAX_ARCHIVE_OUTPUT } from '../../src/engine/files/limits.ts';
import { previewUtf8 } from '../../src/engine/formats/utf8.ts';
import { sum } from '../../src/engine/metrics/scores.ts';
import type { OnProgress } from '../../src/engine/progress.ts';
import { bytesOf } from '../blobs.ts';
import { accept } from '../accept.ts';
import type { Accepted, Loaded } from '../protocol.ts';
import type { PackContents } from './protocol.ts';
import { ZipBlob } from '../zip-blob.ts';

const TOO_LARGE =
  'This is too much for one pack, which holds 10,000 files and 4 GiB, or 2 GB packed. Withdraw some submissions.';

const damaged = (cause: string): Error =>
  new Error(`This pack is damaged: ${cause}. Nothing was stored. Try another copy.`);

export async function writeFullPack(
  { yaml, gold, submissions, files }: PackContents<Loaded>,
  onProgress: OnProgress,
): Promise<Blob> {
  // A pack past these limits could not be opened.
  if (files.length + 2 > MAX_ARCHIVE_ENTRIES || sum(files.map(({ blob }) => blob.size)) > MAX_ARCHIVE_OUTPUT)
    throw new Error(TOO_LARGE);
  const zip = new ZipBlob();
  const manifest = {
    format: PACK_FORMAT,
    version: PACK_VERSION,
    gold,
    submissions,
    files: files.map(({ slot }) => slot),
  };
  zip.add(PACK_MANIFEST, JSON.stringify(manifest, null, 1));
  zip.add(PACK_YAML, yaml);
  for (const [i, { slot, blob }] of files.entries()) {
    onProgress({ stage: `Packing ${slot.name}`, fraction: i / files.length });
    zip.add(packedPath(slot.file), await bytesOf(blob));
  }
  const pack = zip.finish();
  if (pack.size > MAX_ARCHIVE_BYTES) throw new Error(TOO_LARGE);
  return pack;
}

/** `find` gives the content at a path within the pack. */
export async function readFullPack(
  find: (path: string) => Promise<Uint8Array> | undefined,
  onProgress: OnProgress,
): Promise<PackContents<Accepted>> {
  const read = async (path: string, name = path): Promise<Uint8Array> => {
    const bytes = await find(path);
    if (!bytes) throw damaged(`${name} is missing`);
    return bytes;
  };
  const {
    gold,
    submissions,
    files: listed,
  } = readVersioned(PACK_MANIFEST, previewUtf8(await read(PACK_MANIFEST)), {
    noun: 'pack',
    format: PACK_FORMAT,
    version: PACK_VERSION,
    schema: PACK,
  });
  const files: Accepted[] = [];
  for (const { file, name } of listed) {
    onProgress({ stage: `Checking ${name}`, fraction: files.length / listed.length });
    const accepted = await accept({ name, bytes: await read(packedPath(file), name) });
    if (accepted.id !== file) throw damaged(`${name} does not match its checksum`);
    files.push(accepted);
  }
  const lacking = Object.values(gold).find(({ slot }) => !files.some(({ id }) => id === slot.file));
  if (lacking) throw damaged(`${lacking.slot.name} is missing`);
  return { yaml: previewUtf8(await read(PACK_YAML)), gold, submissions, files };
}
