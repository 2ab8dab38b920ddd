import { renameFile, restore, updateRecord } from '../../engine/library/edits.ts';
import { filesOfBenchmarks } from '../../engine/library/integrity.ts';
import { fileRefOf, type FileRecord, type SavedExperiment } from '../../engine/library/records.ts';
import { counted } from '../../engine/primitives/numbers.ts';
import type { Report } from '../../engine/scoring/report/report.ts';
import type { PickedFile } from '../../services/files.ts';
import { route } from '../app/route.svelte.ts';
import { Task } from '../app/task.svelte.ts';
import { fileTools } from './file-tools.ts';
import { library } from './library.svelte.ts';
import { notifications } from './notifications.svelte.ts';

let counting = false;

/** An experiment may bring thousands of files, and each count is a write. */
const COUNTED_UNASKED = 60;

function nextToCount(): FileRecord | undefined {
  const wanted = [
    ...library.files.slice(-COUNTED_UNASKED),
    ...library.files.filter(({ id }) => id === route.get('file')),
  ];
  return wanted.findLast(({ statistics, isAbsent }) => statistics === undefined && !isAbsent);
}

/** Fills in the statistics that the newest files, and the one that is open, still lack. */
export async function countStoredFiles(): Promise<void> {
  if (counting) return;
  counting = true;
  try {
    for (let file; !library.unsaved && (file = nextToCount());) {
      const statistics = await fileTools.statistics(fileRefOf(file));
      await library.change(updateRecord('files', file.id, (record) => ({ ...record, statistics })));
    }
  } catch {
    // The list shows without them, and they are tried again on the next visit.
  } finally {
    counting = false;
  }
}

function idsOfWhole(files: readonly FileRecord[]): Set<string> {
  return new Set(files.filter(({ isAbsent }) => !isAbsent).map(({ id }) => id));
}

/** What the user can do on the library's page. */
class LibraryActions {
  readonly task = new Task();

  renameFile(file: FileRecord, name: string): void {
    void library.change(renameFile(fileRefOf(file), name));
  }

  renameExperiment({ id }: SavedExperiment, name: string): void {
    void library.change(updateRecord('runs', id, (saved) => ({ ...saved, name })));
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
      const { records } = library.store;
      const snapshot = await library.store.snapshot(records);
      const backup = await api().writeBackup(snapshot, onProgress);
      const held = idsOfWhole(snapshot.files.map(({ record }) => record));
      const lost = records.files
        .filter(({ id }) => !held.has(id))
        .map(({ name }) => name)
        .sort();
      if (library.unreadable)
        notifications.say({ text: 'Storage cannot be read, so the backup holds only the work of this tab.' });
      else if (lost.length > 0)
        notifications.say({
          text: `The backup lacks ${counted(lost.length, 'file')} that this browser no longer has. It holds only the scores of:`,
          lost,
        });
      return backup;
    });
  }

  /** `backup` is its zip, or the files of its unzipped folder. */
  async restore(backup: PickedFile[]): Promise<void> {
    await this.task.run('Checking the backup', async ({ api, onProgress }) => {
      const { snapshot, lost: damaged } = await api().readBackup(backup, onProgress);
      const { files, runs, benchmarks, reports } = snapshot;
      const isStored = await library.store.change({ edit: restore(snapshot), files, reports });
      const records = files.map(({ record }) => record);
      const held = idsOfWhole(library.files);
      const absent = records.filter(({ id }) => !held.has(id));
      const lost = [...damaged, ...absent.map(({ name }) => `the file ${name}, of which it has only scores`)];
      const more = benchmarks.length > 0 ? `, with ${counted(benchmarks.length, 'benchmark')}` : '';
      const rest = lost.length > 0 ? ' The backup does not hold these whole:' : '';
      const content = `${counted(idsOfWhole(records).size, 'file')} and ${counted(runs.length, 'experiment')}${more}`;
      const outcome = isStored
        ? `Restored ${content}.`
        : `Nothing was stored. Only this tab has the backup’s ${content}.`;
      notifications.say({ text: outcome + rest, lost });
    });
  }

  /** The reports of an experiment: null where a system was refused, and undefined where one has to be scored again. */
  reportsOf(saved: SavedExperiment): Promise<(Report | null | undefined)[]> {
    return Promise.all(saved.reports.map((key) => (key ? library.store.report(key) : null)));
  }
}

export const libraryActions = new LibraryActions();
