import { Scorer, type Offered } from '../bridge/scorer.ts';
import type { FileRecord, Holdings, RunRecord } from '../engine/records.ts';
import { counted } from '../engine/report/numbers.ts';
import type { Report } from '../engine/report/report.ts';
import { EMPTY_SETUP, slotsOf, type Slot } from '../engine/setup.ts';
import { explainStorageFailure } from '../storage/failure.ts';
import { saveFiles, updateFile } from '../storage/files.ts';
import { addHoldings, deleteFile, deleteRun, loadHoldings } from '../storage/holdings.ts';
import { loadReport, renameRun } from '../storage/runs.ts';
import { shelf } from './file-shelf.ts';
import { Task } from './task.svelte.ts';
import { workspace } from './workspace.svelte.ts';

export interface Notification {
  text: string;
  /** What Undo puts back. */
  deleted?: Holdings<Blob>;
}

function explained<T>(work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    throw new Error(`${explainStorageFailure(error)} Nothing was changed.`, { cause: error });
  });
}

/** What the user can do to the library. */
class Librarian {
  private readonly scorer = new Scorer();
  readonly task = new Task(() => this.scorer.cancel());
  notifications = $state.raw<Notification[]>([]);

  /** Gives the files that were opened. They can be used on this visit even if they could not be stored. */
  async addGoldFiles(offered: Offered[]): Promise<Slot[]> {
    let slots: Slot[] = [];
    await this.task.run('Opening', async (onProgress) => {
      const { files, problems } = await this.scorer.run('intake', offered, onProgress);
      slots = files.map((file) => shelf.add(file));
      await explained(saveFiles(slots.map((slot) => shelf.inRole(slot, 'gold'))));
      if (problems.length > 0) throw new Error(problems.join(' '));
    });
    return slots;
  }

  async rename(item: FileRecord | RunRecord, name: string): Promise<void> {
    await this.task.run('Renaming', () =>
      explained('gold' in item ? renameRun(item.id, name) : updateFile(item.id, { name })),
    );
  }

  async delete(item: FileRecord | RunRecord, name: string): Promise<void> {
    const isRun = 'gold' in item;
    const deleted = await this.task.run('Deleting', async () => {
      const holdings = await explained(isRun ? deleteRun(item.id) : deleteFile(item.id));
      if (holdings) return holdings;
      throw new Error(
        `${name} was kept, since a benchmark uses it. Delete that benchmark or submission first.`,
      );
    });
    if (!deleted) return;
    const withRuns =
      !isRun && deleted.runs.length > 0 ? `, and ${counted(deleted.runs.length, 'run')} that used it` : '';
    this.notify({ text: `Deleted ${name}${withRuns}.`, deleted });
    // Left on the first page, it would be stored again.
    if (isRun ? workspace.runId === item.id : slotsOf(workspace.setup).some((slot) => slot.file === item.id))
      workspace.change(() => EMPTY_SETUP);
  }

  async undo(notification: Notification): Promise<void> {
    const { deleted } = notification;
    if (!deleted) return;
    await this.task.run('Putting it back', async () => {
      // A run needs its files, which a later deletion may have taken.
      const needed = new Set(deleted.runs.flatMap(slotsOf).map((slot) => slot.file));
      const others = this.notifications
        .flatMap((other) => (other === notification ? [] : (other.deleted?.files ?? [])))
        .filter(({ record }) => needed.has(record.id));
      await explained(addHoldings({ ...deleted, files: [...deleted.files, ...others] }));
      this.dismiss(notification);
    });
  }

  dismiss(notification: Notification): void {
    this.notifications = this.notifications.filter((other) => other !== notification);
  }

  backUp(): Promise<Blob | undefined> {
    return this.task.run('Packing', async (onProgress) =>
      this.scorer.run('writeBackup', await explained(loadHoldings()), onProgress),
    );
  }

  async restore(backup: Blob): Promise<void> {
    await this.task.run('Checking the backup', async (onProgress, signal) => {
      const holdings = await this.scorer.run('readBackup', backup, onProgress);
      signal.throwIfAborted();
      await explained(addHoldings(holdings));
      const { files, runs, benchmarks = [] } = holdings;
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

export const librarian = new Librarian();
