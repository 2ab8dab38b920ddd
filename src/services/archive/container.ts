import * as v from 'valibot';
import type { FileRef } from '../../engine/experiment/setup.ts';
import { dataEntries } from '../../engine/input/archives/data-entries.ts';
import { zipEntries } from '../../engine/input/archives/zip.ts';
import { readVersioned, type JsonKind } from '../../engine/library/manifests.ts';
import { baseName } from '../../engine/primitives/file-names.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { previewUtf8 } from '../../engine/primitives/utf8.ts';
import { sizeLimit, type Sizes } from '../../engine/problems/limits.ts';
import { ProblemLog } from '../../engine/problems/problem-log.ts';
import { sum } from '../../engine/scoring/metrics/scores.ts';
import { bytesOf, digest, isZipBlob } from '../blobs.ts';
import type { FileWithBlob, PickedFile } from '../files.ts';
import { checkedBytes } from '../import/intake.ts';
import { ZipBlob } from './zip-blob.ts';

/** Backups and full packs are both a zip of a versioned manifest, some texts, and files under their checksums. */

const pathOf = ({ file }: FileRef): string => `files/${file}`;

export interface ArchiveContent {
  /** Only what the kind's schema names is written. */
  manifest: object;
  texts: [path: string, text: string][];
  files: FileWithBlob[];
}

export async function writeArchive<Schema extends v.GenericSchema<unknown, object>>(
  { noun, name, format, version, schema }: JsonKind<Schema>,
  { manifest, texts, files }: ArchiveContent,
  onProgress: OnProgress,
): Promise<Blob> {
  // An archive past the limits could not be opened.
  const check = (sizes: Sizes): void => {
    if (sizeLimit(sizes))
      throw new Error(
        `This is too much for one ${noun}, which holds 10,000 files and reports, 500 MiB a file, and 4 GiB in all or 2 GB packed. Remove what you no longer need.`,
      );
  };
  const all = [[name, JSON.stringify({ format, version, ...v.parse(schema, manifest) }, null, 1)], ...texts];
  const sizes = [...all.map(([, text]) => text.length), ...files.map(({ blob }) => blob.size)];
  check({ entries: sizes.length, unpacked: sum(sizes), file: Math.max(...sizes) });
  const zip = new ZipBlob();
  for (const [path, text] of all) zip.add(path, text);
  for (const [i, { ref, blob }] of files.entries()) {
    onProgress({ stage: `Packing ${ref.name}`, fraction: i / files.length });
    zip.add(pathOf(ref), await bytesOf(blob));
  }
  const archive = zip.finish();
  check({ packed: archive.size });
  return archive;
}

/** A file inside a zip, or one of several that were picked. */
export interface Member {
  name: string;
  read(): Uint8Array | Promise<Uint8Array>;
}

/** A zip by itself is looked into. Among other files it may be gold, and stays whole. */
export async function membersOf(picked: PickedFile[]): Promise<Member[]> {
  const log = new ProblemLog('gold');
  if (picked.length === 1 && (await isZipBlob(picked[0].blob)))
    return zipEntries(await checkedBytes(picked[0].blob, log), log);
  return picked.map(({ name, blob }) => ({ name, read: () => checkedBytes(blob, log, name) }));
}

/** Reads an archive, zipped or unzipped. Whatever it gives has been checked. */
export class ArchiveReader<Schema extends v.GenericSchema> {
  private readonly members: Map<string, Member>;
  /** The manifest's folder, or undefined if there is no manifest. */
  readonly folder?: string;

  constructor(
    private readonly kind: JsonKind<Schema>,
    members: Member[],
  ) {
    this.members = new Map(members.map((member) => [member.name, member]));
    this.folder = dataEntries(members)
      .find(({ name }) => baseName(name) === kind.name)
      ?.name.slice(0, -kind.name.length);
  }

  damaged(cause: string): Error {
    return new Error(`This ${this.kind.noun} is damaged: ${cause}. Try another copy.`);
  }

  async manifest(): Promise<v.InferOutput<Schema>> {
    return readVersioned(this.kind.name, await this.text(this.kind.name), this.kind);
  }

  async text(path: string): Promise<string> {
    return previewUtf8(await this.bytes(path));
  }

  async file(ref: FileRef): Promise<Uint8Array> {
    const bytes = await this.bytes(pathOf(ref), ref.name);
    if ((await digest(bytes)) !== ref.file) throw this.damaged(`${ref.name} does not match its checksum`);
    return bytes;
  }

  private async bytes(path: string, name = path): Promise<Uint8Array> {
    const member = this.members.get(this.folder + path);
    if (!member) throw this.damaged(`${name} is missing`);
    return member.read();
  }
}
