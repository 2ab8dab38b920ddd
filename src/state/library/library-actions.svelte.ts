import type { FileRef } from '../../engine/experiment/setup.ts';
import { renameFile, restore, updateRecord } from '../../engine/library/edits.ts';
import { filesOfBenchmarks } from '../../engine/library/integrity.ts';
import { fileRefOf, type FileRecord, type RunRecord } from '../../engine/library/records.ts';
import { counted } from '../../engine/primitives/numbers.ts';
import type { Report } from '../../engine/scoring/report/report.ts';
import type { PickedFile } from '../../services/files.ts';
import { openOwnFiles } from '../app/own-files.ts';
import { Task } from '../app/task.svelte.ts';
import { fileCache } from './file-cache.ts';
import { library } from './library.svelte.ts';
import { notifications } from './notifications.svelte.ts';

/** What the user can do on the library's page. */
class LibraryActions {
  readonly task = new Task();

  /** Gives the files that were opened. */
  async addGoldFiles(picked: PickedFile[]): Promise<FileRef[]> {
    const others = await openOwnFiles(picked);
    let refs: FileRef[] = [];
    if (others.length === 0) return refs;
    await this.task.run('Opening', async ({ api, onProgress }) => {
      const { files, problems } = await api().importCorpora(others, onProgress);
      refs = files.map((file) => fileCache.add(file));
      await library.add(refs.map((ref) => fileCache.inRole(ref, 'gold')));
      if (problems.length > 0) throw new Error(problems.join(' '));
    });
    return refs;
  }

  renameFile(file: FileRecord, name: string): void {
    void library.change(renameFile(fileRefOf(file), name));
  }

  renameRun({ id }: RunRecord, name: string): void {
    void library.change(updateRecord('runs', id, (run) => ({ ...run, name })));
  }

  async delete(list: 'files' | 'runs', id: string, name: string): Promise<void> {
    if (filesOfBenchmarks(library).some(({ file }) => file === id))
      this.task.error = new Error(
        `${name} was kept, since a benchmark uses it. Delete that benchmark or submission first.`,
      );
    else if (!this.task.progress) await this.task.run('Deleting', () => notifications.delete(list, id, name));
    // A backup that is being made goes on.
    else await notifications.delete(list, id, name);
  }

  backUp(): Promise<Blob | undefined> {
    return this.task.run('Packing', async ({ api, onProgress }) => {
      await library.store.refresh();
      if (library.unreadable)
        notifications.say({ text: 'Storage cannot be read, so the backup holds only the work of this tab.' });
      return api().writeBackup(await library.store.snapshot(), onProgress);
    });
  }

  /** `backup` is its zip, or the files of its unzipped folder. */
  async restore(backup: PickedFile[]): Promise<void> {
    await this.task.run('Checking the backup', async ({ api, onProgress }) => {
      const { snapshot, lost } = await api().readBackup(backup, onProgress);
      const { files, runs, benchmarks, reports } = snapshot;
      await library.store.change({ edit: restore(snapshot), files, reports });
      const more = benchmarks.length > 0 ? `, with ${counted(benchmarks.length, 'benchmark')}` : '';
      const rest = lost.length > 0 ? ' The backup does not hold these whole:' : '';
      notifications.say({
        text: `Restored ${counted(files.length, 'file')} and ${counted(runs.length, 'run')}${more}.${rest}`,
        lost,
      });
    });
  }

  /** The reports of a run: null where a system was refused, and undefined where one has to be scored again. */
  reportsOf(run: RunRecord): Promise<(Report | null | undefined)[]> {
    return Promise.all(run.reports.map((key) => (key ? library.store.report(key) : null)));
  }
}

export const libraryActions = new LibraryActions();
