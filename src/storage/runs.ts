import type { Setup } from '../engine/experiment/setup.ts';
import type { RunRecord } from '../engine/library/records.ts';
import type { Report } from '../engine/scoring/report/report.ts';
import { database, write } from './database.ts';
import { addFiles } from './files.ts';
import type { StoredFile } from './schema.ts';

/** Remembers what is on the first page, complete or not. Reports can be looked up while large files are written. */
export function saveWorkspace(setup: Setup, files: readonly StoredFile[]): Promise<void> {
  return write(
    async (transaction) => {
      await addFiles(transaction, files);
      await transaction.objectStore('settings').put(setup, 'workspace');
    },
    ['files', 'contents', 'settings'],
  );
}

export async function loadWorkspace(): Promise<Setup | undefined> {
  return (await database()).get('settings', 'workspace');
}

/** Stores a run with all that it refers to, so that no stored run ever lacks a file. */
export function saveRun(
  run: RunRecord,
  files: readonly StoredFile[],
  reports: ReadonlyMap<string, Report>,
): Promise<void> {
  return write(async (transaction) => {
    await addFiles(transaction, files);
    for (const [key, report] of reports) await transaction.objectStore('reports').put(report, key);
    const earlier = await transaction.objectStore('runs').get(run.id);
    await transaction
      .objectStore('runs')
      .put({ ...earlier, ...run, createdAt: earlier?.createdAt ?? run.createdAt });
    // Reports of an earlier version give way, once no run has them.
    const replaced = earlier?.reports.filter((key) => !run.reports.includes(key)) ?? [];
    const runs = replaced.length > 0 ? await transaction.objectStore('runs').getAll() : [];
    for (const key of replaced)
      if (key && !runs.some((each) => each.reports.includes(key)))
        await transaction.objectStore('reports').delete(key);
  });
}

export async function loadRun(id: string): Promise<RunRecord | undefined> {
  return (await database()).get('runs', id);
}

export async function loadReport(key: string): Promise<Report | undefined> {
  return (await database()).get('reports', key);
}

/** Newest first. */
export async function listRuns(): Promise<RunRecord[]> {
  return (await (await database()).getAll('runs')).sort((a, b) => b.createdAt - a.createdAt);
}

export function renameRun(id: string, name: string): Promise<void> {
  return write(async (transaction) => {
    const run = await transaction.objectStore('runs').get(id);
    if (run) await transaction.objectStore('runs').put({ ...run, name });
  });
}
