import * as v from 'valibot';
import { BACKUP_FORMAT, BACKUP_VERSION, HEADER, MANIFEST, REPORT } from '../src/engine/backup/manifest.ts';
import {
  MAX_ARCHIVE_BYTES,
  MAX_ARCHIVE_ENTRIES,
  MAX_ARCHIVE_OUTPUT,
  MAX_FILE_BYTES,
} from '../src/engine/files/limits.ts';
import { isZip, zipEntries } from '../src/engine/files/zip.ts';
import { encodeUtf8, previewUtf8 } from '../src/engine/formats/utf8.ts';
import { ProblemLog } from '../src/engine/problems/problem-log.ts';
import { Refusal } from '../src/engine/problems/refusal.ts';
import type { OnProgress } from '../src/engine/progress.ts';
import type { Holdings } from '../src/engine/records.ts';
import type { Report } from '../src/engine/report/report.ts';
import { slotsOf } from '../src/engine/setup.ts';
import { blobOf, bytesOf, digest } from './blobs.ts';
import { ZipBlob } from './zip-blob.ts';

const TOO_LARGE =
  'The library is too large for one backup, which holds 10,000 files and reports, 4 GiB in all and 500 MiB a file. Delete what you no longer need.';

export async function writeBackup(
  { files, runs, reports, benchmarks, submissions }: Holdings<Blob>,
  onProgress: OnProgress,
): Promise<Blob> {
  const zip = new ZipBlob();
  let entries = 0;
  let size = 0;
  // A backup past these limits could not be restored.
  const add = (name: string, bytes: Uint8Array): void => {
    if (
      ++entries > MAX_ARCHIVE_ENTRIES ||
      (size += bytes.length) > MAX_ARCHIVE_OUTPUT ||
      bytes.length > MAX_FILE_BYTES
    )
      throw new Error(TOO_LARGE);
    zip.add(name, bytes);
  };
  const manifest = v.parse(MANIFEST, {
    files: files.map(({ record }) => record),
    runs,
    benchmarks,
    submissions,
    reports: reports.map(([key]) => key),
  });
  add(
    'manifest.json',
    encodeUtf8(JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, ...manifest }, null, 1)),
  );
  for (const [key, report] of reports) add(`reports/${key}.json`, encodeUtf8(JSON.stringify(report)));
  for (const [i, { record, blob }] of files.entries()) {
    onProgress({ stage: `Packing ${record.name}`, fraction: i / files.length });
    add(`files/${record.id}`, await bytesOf(blob));
  }
  const backup = zip.finish();
  if (backup.size > MAX_ARCHIVE_BYTES) throw new Error(TOO_LARGE);
  return backup;
}

class Unusable extends Error {}

async function check(bytes: Uint8Array, onProgress: OnProgress): Promise<Holdings<Blob>> {
  const entries = new Map(
    isZip(bytes) ? zipEntries(bytes, new ProblemLog('gold')).map((entry) => [entry.name, entry]) : [],
  );
  const read = (name: string): Uint8Array => {
    const entry = entries.get(name);
    if (!entry) throw new Error(`${name} is missing`);
    return entry.read();
  };
  const json = (name: string): unknown => JSON.parse(previewUtf8(read(name)));

  const written = entries.has('manifest.json') ? json('manifest.json') : null;
  if (!v.is(HEADER, written))
    throw new Unusable('This is not a Goldlens backup. Choose a zip that “Back up” made.');
  if (written.version > BACKUP_VERSION)
    throw new Unusable('This backup was made by a newer Goldlens. Update the app, then restore it.');
  const manifest = v.parse(MANIFEST, written);

  const files: Holdings<Blob>['files'] = [];
  for (const record of manifest.files) {
    onProgress({ stage: `Checking ${record.name}`, fraction: files.length / manifest.files.length });
    const content = read(`files/${record.id}`);
    if ((await digest(content)) !== record.id) throw new Error(`${record.name} does not match its checksum`);
    files.push({ record, blob: blobOf([content]) });
  }
  const held = new Set(manifest.files.map(({ id }) => id));
  const lacking = manifest.runs.flatMap(slotsOf).find((slot) => !held.has(slot.file));
  if (lacking) throw new Error(`${lacking.name} is missing`);
  const reports = manifest.reports.map((key): [string, Report] => {
    const report = json(`reports/${key}.json`);
    v.assert(REPORT, report);
    return [key, report as unknown as Report];
  });
  return { ...manifest, files, reports };
}

/** Checks all of a backup before anything is stored, so that a damaged one changes nothing. */
export async function readBackup(backup: Blob, onProgress: OnProgress): Promise<Holdings<Blob>> {
  try {
    if (backup.size > MAX_ARCHIVE_BYTES) throw new Unusable('This file is larger than any Goldlens backup.');
    return await check(await bytesOf(backup), onProgress);
  } catch (error) {
    if (error instanceof Unusable) throw new Error(`${error.message} Nothing was changed.`, { cause: error });
    const cause = error instanceof Refusal ? 'the zip is corrupt or was cut short' : (error as Error).message;
    throw new Error(`This backup is damaged: ${cause}. Nothing was changed. Try another copy.`, {
      cause: error,
    });
  }
}
