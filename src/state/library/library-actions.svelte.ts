import { EMPTY_SETUP, fileRefsOf, type FileRef } from '../../engine/experiment/setup.ts';
import type { FileRecord, LibrarySnapshot, RunRecord } from '../../engine/library/records.ts';
import { counted } from '../../engine/primitives/numbers.ts';
import type { Report } from '../../engine/scoring/report/report.ts';
import type { PickedFile } from '../../services/files.ts';
import { explainStorageFailure } from '../../storage/failure.ts';
import { saveFiles, updateFile } from '../../storage/files.ts';
import { loadReport, renameRun } from '../../storage/runs.ts';
import { addSnapshot, deleteFile, deleteRun, loadSnapshot } from '../../storage/snapshot.ts';
import { Task } from '../app/task.svelte.ts';
import { workspace } from '../evaluate/workspace.svelte.ts';
import { fileCache } from './file-cache.ts';

export interface Notification {
  text: string;
  /** What Undo puts back. */
  deleted?: LibrarySnapshot<Blob>;
}

function explained<T>(work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    throw new Error(`${explainStorageFailure(error)} Nothing was changed.`, { cause: error });
  });
}

/** What the user can do to the library. */
class LibraryActions {
  readonly task = new Task();
  notifications = $state.raw<Notification[]>([]);

  /** Gives the files that were opened. They can be used on this visit even if they could not be stored. */
  async addGoldFiles(picked: PickedFile[]): Promise<FileRef[]> {
    let refs: FileRef[] = [];
    await this.task.run('Opening', async ({ api, onProgress }) => {
      const { files, problems } = await api().importFiles(picked, onProgress);
      refs = files.map((file) => fileCache.add(file));
      await explained(saveFiles(refs.map((ref) => fileCache.inRole(ref, 'gold'))));
      if (problems.length > 0) throw new Error(problems.join(' '));
    });
    return refs;
  }

  async rename(item: FileRecord | RunRecord, name: string): Promise<void> {
    await this.task.run('Renaming', () =>
      explained('gold' in item ? renameRun(item.id, name) : updateFile(item.id, { name })),
    );
  }

  async delete(item: FileRecord | RunRecord, name: string): Promise<void> {
    const isRun = 'gold' in item;
    const deleted = await this.task.run('Deleting', async () => {
      const snapshot = await explained(isRun ? deleteRun(item.id) : deleteFile(item.id));
      if (snapshot) return snapshot;
      throw new Error(
        `${name} was kept, since a benchmark uses it. Delete that benchmark or submission first.`,
      );
    });
    if (!deleted) return;
    const withRuns =
      !isRun && deleted.runs.length > 0 ? `, and ${counted(deleted.runs.length, 'run')} that used it` : '';
    this.notify({ text: `Deleted ${name}${withRuns}.`, deleted });
    // Left on the first page, it would be stored again.
    if (isRun ? workspace.runId === item.id : fileRefsOf(workspace.setup).some((ref) => ref.file === item.id))
      workspace.change(() => EMPTY_SETUP);
  }

  async undo(notification: Notification): Promise<void> {
    const { deleted } = notification;
    if (!deleted) return;
    await this.task.run('Putting it back', async () => {
      // A run needs its files, which a later deletion may have taken.
      const needed = new Set(deleted.runs.flatMap(fileRefsOf).map((ref) => ref.file));
      const others = this.notifications
        .flatMap((other) => (other === notification ? [] : (other.deleted?.files ?? [])))
        .filter(({ record }) => needed.has(record.id));
      await explained(addSnapshot({ ...deleted, files: [...deleted.files, ...others] }));
      this.dismiss(notification);
    });
  }

  dismiss(notification: Notification): void {
    this.notifications = this.notifications.filter((other) => other !== notification);
  }

  backUp(): Promise<Blob | undefined> {
    return this.task.run('Packing', async ({ api, onProgress }) =>
      api().writeBackup(await explained(loadSnapshot()), onProgress),
    );
  }

  async restore(backup: Blob): Promise<void> {
    await this.task.run('Checking the backup', async ({ api, onProgress }) => {
      const snapshot = await api().readBackup(backup, onProgress);
      await explained(addSnapshot(snapshot));
      const { files, runs, benchmarks = [] } = snapshot;
      const more = benchmarks.length > 0 ? `, with ${counted(benchmarks.length, 'benchmark')}` : '';
      this.notify({
        text: `Restored ${counted(files.length, 'file')} and ${counted(runs.length, 'run')}${more}.`,
      });
    });
  }

  /** The reports of a run as they were stored, null where a system was refused. */
  reportsOf(run: RunRecord): Promise<(Report | null)[]> {
    return Promise.all(run.reports.map(async (key) => (key ? ((await loadReport(key)) ?? null) : null)));
  }

  /** One that can undo a deletion stays until it is dismissed. */
  private notify(notification: Notification): void {
    this.notifications = [notification, ...this.notifications.filter(({ deleted }) => deleted)];
  }
}

export const libraryActions = new LibraryActions();
