import { fileRefsOf } from '../engine/experiment/setup.ts';
import type { LibrarySnapshot, RunRecord } from '../engine/library/records.ts';
import type { Report } from '../engine/scoring/report/report.ts';
import { database, write, type WriteTransaction } from './database.ts';
import { addFiles } from './files.ts';

/** Everything, as it was at one moment. */
export async function loadSnapshot(): Promise<LibrarySnapshot<Blob>> {
  const transaction = (await database()).transaction([
    'files',
    'contents',
    'runs',
    'reports',
    'benchmarks',
    'submissions',
  ]);
  const reports = transaction.objectStore('reports');
  // Both stores are keyed by the file's id, so they list in the same order.
  const [records, blobs, runs, keys, values, benchmarks, submissions] = await Promise.all([
    transaction.objectStore('files').getAll(),
    transaction.objectStore('contents').getAll(),
    transaction.objectStore('runs').getAll(),
    reports.getAllKeys(),
    reports.getAll(),
    transaction.objectStore('benchmarks').getAll(),
    transaction.objectStore('submissions').getAll(),
  ]);
  return {
    files: records.map((record, i) => ({ record, blob: blobs[i] })),
    runs,
    reports: keys.map((key, i) => [key, values[i]]),
    benchmarks,
    submissions,
  };
}

/** Adds what is missing, all at once. Nothing that is already stored is replaced. */
export function addSnapshot({
  files,
  runs,
  reports,
  benchmarks = [],
  submissions = [],
}: LibrarySnapshot<Blob>): Promise<void> {
  return write(async (transaction) => {
    const held = new Set(await transaction.objectStore('files').getAllKeys());
    await addFiles(
      transaction,
      files.filter(({ record }) => !held.has(record.id)),
    );
    for (const [name, records] of [
      ['runs', runs],
      ['benchmarks', benchmarks],
      ['submissions', submissions],
    ] as const) {
      const store = transaction.objectStore(name);
      for (const record of records) if (!(await store.getKey(record.id))) await store.put(record);
    }
    for (const [key, report] of reports)
      if (!(await transaction.objectStore('reports').getKey(key)))
        await transaction.objectStore('reports').put(report, key);
  });
}

/** Deletes these runs, and the reports that no other run has. */
async function removeRuns(
  transaction: WriteTransaction,
  isRemoved: (run: RunRecord) => boolean,
): Promise<LibrarySnapshot<Blob>> {
  const all = await transaction.objectStore('runs').getAll();
  const runs = all.filter(isRemoved);
  const stillUsed = new Set(all.filter((run) => !isRemoved(run)).flatMap((run) => run.reports));
  const reports: [string, Report][] = [];
  for (const run of runs) await transaction.objectStore('runs').delete(run.id);
  for (const key of new Set(runs.flatMap((run) => run.reports))) {
    const report = key && (await transaction.objectStore('reports').get(key));
    if (!key || !report) continue;
    reports.push([key, report]);
    if (!stillUsed.has(key)) await transaction.objectStore('reports').delete(key);
  }
  return { files: [], runs, reports };
}

/** Gives what was deleted, which `addSnapshot` puts back. */
export function deleteRun(id: string): Promise<LibrarySnapshot<Blob>> {
  return write((transaction) => removeRuns(transaction, (run) => run.id === id));
}

async function isInBenchmark(transaction: WriteTransaction, id: string): Promise<boolean> {
  const benchmarks = await transaction.objectStore('benchmarks').getAll();
  const submissions = await transaction.objectStore('submissions').getAll();
  return (
    benchmarks.some(({ gold }) => Object.values(gold).some(({ slot }) => slot.file === id)) ||
    submissions.some(({ results }) => Object.values(results).some(({ system }) => system.file === id))
  );
}

/** Deletes a file and the runs that use it, and gives what was deleted. A file that a benchmark needs stays, and gives null. */
export function deleteFile(id: string): Promise<LibrarySnapshot<Blob> | null> {
  return write(async (transaction) => {
    if (await isInBenchmark(transaction, id)) return null;
    const removed = await removeRuns(transaction, (run) => fileRefsOf(run).some((ref) => ref.file === id));
    const record = await transaction.objectStore('files').get(id);
    const blob = await transaction.objectStore('contents').get(id);
    await transaction.objectStore('files').delete(id);
    await transaction.objectStore('contents').delete(id);
    const workspace = await transaction.objectStore('settings').get('workspace');
    if (workspace && fileRefsOf(workspace).some((ref) => ref.file === id))
      await transaction.objectStore('settings').delete('workspace');
    return { ...removed, files: record && blob ? [{ record, blob }] : [] };
  });
}
