import type { FileRecord, RunRecord } from '../../engine/library/records.ts';
import { onWrite } from '../../storage/database.ts';
import { explainStorageFailure } from '../../storage/failure.ts';
import { listFiles } from '../../storage/files.ts';
import { listRuns } from '../../storage/runs.ts';

/** What is stored, kept current as this tab or another writes. Newest first. */
class Library {
  files = $state.raw<FileRecord[]>([]);
  runs = $state.raw<RunRecord[]>([]);
  /** Why storage cannot be read. */
  failure = $state<string | null>(null);
  ready = $state(false);

  start(): void {
    onWrite(() => void this.refresh());
    void this.refresh();
  }

  async refresh(): Promise<void> {
    try {
      [this.files, this.runs] = await Promise.all([listFiles(), listRuns()]);
      this.failure = null;
    } catch (error) {
      this.failure = explainStorageFailure(error);
    }
    this.ready = true;
  }
}

export const library = new Library();
