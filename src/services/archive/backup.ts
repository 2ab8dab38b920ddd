import * as v from 'valibot';
import { fileRefsOf } from '../../engine/experiment/setup.ts';
import { BACKUP, REPORT } from '../../engine/library/backup-manifest.ts';
import { fileRefOf, type LibrarySnapshot } from '../../engine/library/records.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { Refusal } from '../../engine/problems/refusal.ts';
import type { Report } from '../../engine/scoring/report/report.ts';
import { blobOf } from '../blobs.ts';
import { ArchiveReader, membersOf, writeArchive } from './container.ts';

export function writeBackup(
  { files, reports, ...records }: LibrarySnapshot<Blob>,
  onProgress: OnProgress,
): Promise<Blob> {
  return writeArchive(
    BACKUP,
    {
      manifest: {
        ...records,
        files: files.map(({ record }) => record),
        reports: reports.map(([key]) => key),
      } as never,
      texts: reports.map(([key, report]) => [`reports/${key}.json`, JSON.stringify(report)]),
      files: files.map(({ record, blob }) => ({ ref: fileRefOf(record), blob })),
    },
    onProgress,
  );
}

async function check(backup: Blob, onProgress: OnProgress): Promise<LibrarySnapshot<Blob>> {
  const archive = new ArchiveReader(BACKUP, await membersOf([{ name: '', blob: backup }]));
  if (archive.folder === undefined)
    throw new Error('This is not a Goldlens backup. Choose a zip that “Back up” made.');
  const manifest = await archive.manifest();

  const files: LibrarySnapshot<Blob>['files'] = [];
  for (const record of manifest.files) {
    onProgress({ stage: `Checking ${record.name}`, fraction: files.length / manifest.files.length });
    files.push({ record, blob: blobOf([await archive.file(fileRefOf(record))]) });
  }
  const held = new Set(manifest.files.map(({ id }) => id));
  const lacking = manifest.runs.flatMap(fileRefsOf).find(({ file }) => !held.has(file));
  if (lacking) throw archive.damaged(`${lacking.name} is missing`);
  const reports: LibrarySnapshot<Blob>['reports'] = [];
  for (const key of manifest.reports) {
    const report: unknown = JSON.parse(await archive.text(`reports/${key}.json`));
    if (!v.is(REPORT, report)) throw archive.damaged('a report is incomplete');
    reports.push([key, report as unknown as Report]);
  }
  return { ...manifest, files, reports };
}

/** Checks all of a backup before anything is stored, so that a damaged one changes nothing. */
export function readBackup(backup: Blob, onProgress: OnProgress): Promise<LibrarySnapshot<Blob>> {
  return check(backup, onProgress).catch((error: Error) => {
    const message =
      error instanceof Refusal
        ? 'This backup is damaged: the zip is corrupt or was cut short. Try another copy.'
        : error.message;
    throw new Error(`${message} Nothing was changed.`, { cause: error });
  });
}
