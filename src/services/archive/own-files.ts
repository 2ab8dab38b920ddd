import { dataEntries } from '../../engine/input/archives/data-entries.ts';
import { BACKUP, LEADERBOARD, PACK, PARTICIPANT_PACK } from '../../engine/library/manifests.ts';
import { baseName } from '../../engine/primitives/file-names.ts';
import { previewUtf8 } from '../../engine/primitives/utf8.ts';
import { bytesOf, isZipBlob } from '../blobs.ts';
import type { PickedFile } from '../files.ts';
import { groupByFolder, type InputSource } from '../import/intake.ts';
import { membersOf } from './container.ts';
import { besidePacks } from './pack-files.ts';

/** A file or folder that Goldlens itself wrote, by its places in the list of picked files. */
export interface OwnFile {
  kind: 'backup' | 'benchmark';
  indexes: number[];
}

/** Holds the index of a zip of 10,000 entries. */
const INDEX_BYTES = 2e6;
const HEADER_BYTES = 200;

async function kindOfJson(start: Uint8Array | Promise<Uint8Array>): Promise<OwnFile['kind'] | undefined> {
  const format = /^\s*\{\s*"format":\s*"([\w-]+)"/.exec(
    previewUtf8((await start).subarray(0, HEADER_BYTES)).replace('\ufeff', ''),
  )?.[1];
  if (format === BACKUP.format) return 'backup';
  return [PACK, PARTICIPANT_PACK, LEADERBOARD].some((kind) => kind.format === format)
    ? 'benchmark'
    : undefined;
}

async function kindOf({ name, content }: InputSource): Promise<OwnFile['kind'] | undefined> {
  const manifests = [BACKUP.name, PACK.name, PARTICIPANT_PACK.name];
  if (!Array.isArray(content)) {
    if (!(await isZipBlob(content))) return kindOfJson(bytesOf(content.slice(0, HEADER_BYTES)));
    // Most zips are not ours, and are not read whole to find that out.
    const index = await content.slice(-INDEX_BYTES).text();
    if (!manifests.some((manifest) => index.includes(manifest))) return undefined;
  }
  const members = dataEntries(await membersOf(Array.isArray(content) ? content : [{ name, blob: content }]));
  const manifest = members.find((member) => manifests.includes(baseName(member.name)));
  // With outputs in it or beside it, a participant pack is a submission.
  if (manifest?.name.endsWith(PARTICIPANT_PACK.name) && besidePacks(members).length > 0) return undefined;
  return manifest && kindOfJson(manifest.read());
}

/** Finds the backups, packs and leaderboards among picked files, by their content. */
export async function findOwnFiles(picked: PickedFile[]): Promise<OwnFile[]> {
  const found: OwnFile[] = [];
  for (const source of groupByFolder(picked)) {
    // What cannot be read is reported where it was meant to go.
    const kind = await kindOf(source).catch(() => undefined);
    const blobs = new Set(
      Array.isArray(source.content) ? source.content.map(({ blob }) => blob) : [source.content],
    );
    if (kind) found.push({ kind, indexes: picked.flatMap(({ blob }, i) => (blobs.has(blob) ? i : [])) });
  }
  return found;
}
