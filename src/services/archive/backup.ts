import * as v from 'valibot';
import { BACKUP, REPORT } from '../../engine/library/manifests.ts';
import { madeWhole } from '../../engine/library/integrity.ts';
import { fileRefOf, type LibrarySnapshot } from '../../engine/library/records.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { Refusal } from '../../engine/problems/refusal.ts';
import type { Report } from '../../engine/scoring/report/report.ts';
import { blobOf } from '../blobs.ts';
import type { PickedFile } from '../files.ts';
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
      },
      texts: reports.map(([key, report]) => [`reports/${key}.json`, JSON.stringify(report)]),
      files: files.flatMap(({ record, blob }) => (record.isAbsent ? [] : { ref: fileRefOf(record), blob })),
    },
    onProgress,
  );
}

export interface RestoredBackup {
  snapshot: LibrarySnapshot<Blob>;
  /** A phrase for each thing that is damaged or missing. */
  lost: string[];
}

async function soundPartOf(backup: PickedFile[], onProgress: OnProgress): Promise<RestoredBackup> {
  const archive = new ArchiveReader(BACKUP, await membersOf(backup));
  if (archive.folder === undefined)
    throw new Error('This is not a Goldlens backup. Choose a zip that “Back up” made.');
  const manifest = await archive.manifest();

  const damaged: string[] = [];
  const files: LibrarySnapshot<Blob>['files'] = [];
  for (const [i, record] of manifest.files.entries()) {
    onProgress({ stage: `Checking ${record.name}`, fraction: i / manifest.files.length });
    const bytes = record.isAbsent ? '' : await archive.file(fileRefOf(record)).catch(() => null);
    if (bytes !== null) files.push({ record, blob: blobOf([bytes]) });
    else damaged.push(`the file ${record.name}, which is damaged or missing`);
  }
  // An experiment is scored again where its report is unsound, so nothing is lost with one.
  const reports: LibrarySnapshot<Blob>['reports'] = [];
  for (const key of manifest.reports) {
    const report: unknown = await archive
      .text(`reports/${key}.json`)
      .then(JSON.parse)
      .catch(() => null);
    if (v.is(REPORT, report)) reports.push([key, report as unknown as Report]);
  }
  const { records, lost } = madeWhole({ ...manifest, files: files.map(({ record }) => record) });
  const { runs, benchmarks, submissions } = records;
  return { snapshot: { files, reports, runs, benchmarks, submissions }, lost: [...damaged, ...lost] };
}

/** Checks all of a backup, zipped or not, and gives what is sound in it. Throws if its manifest cannot be read. */
export function readBackup(backup: PickedFile[], onProgress: OnProgress): Promise<RestoredBackup> {
  return soundPartOf(backup, onProgress).catch((error: Error) => {
    const message =
      error instanceof Refusal
        ? 'This backup is damaged: the zip is corrupt or was cut short. Try another copy.'
        : error.message;
    throw new Error(`${message} Nothing was changed.`, { cause: error });
  });
}
