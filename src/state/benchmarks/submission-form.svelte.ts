import type { Benchmark, Config } from '../../engine/benchmark/model.ts';
import { addRecords } from '../../engine/library/edits.ts';
import {
  checkSubmissions,
  draftsOf,
  groupCheckedFiles,
  scoreAhead,
  type CheckedFiles,
  type CheckedSubmissions,
  type NewSubmission,
} from '../../services/benchmark/submissions.ts';
import type { PickedFile } from '../../services/files.ts';
import { loadChecked, saveChecked } from '../../storage/scratch.ts';
import { whileWorking } from '../app/activity.ts';
import { contextOf } from '../app/task.svelte.ts';
import { unsaved, type Unsaved } from '../app/unsaved.svelte.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';
import { benchmarks } from './benchmarks.svelte.ts';
import { bringUpToDate } from './scoring.ts';

/** Files that are scored at once are not stored twice. */
const STORE_DELAY_MS = 1000;

/** What the user has entered beside the files. `fields` is by team, then by the name of a model's detail. */
interface SubmissionDetails {
  fields: Record<string, Record<string, string> | undefined>;
  skipped: string[];
}

/** A benchmark's submission between its check and its scoring. It outlasts a look elsewhere, and a reload. */
export class PendingSubmission {
  readonly details: Unsaved<SubmissionDetails>;
  private files = $state.raw<CheckedFiles | null>(null);
  private isTouched = false;
  private takeScores?: ReturnType<typeof scoreAhead>;

  constructor(private readonly id: string) {
    this.details = unsaved(`submission ${id}`);
    loadChecked(id).then(
      (stored) => this.isTouched || (this.files = (stored as CheckedFiles | undefined) ?? null),
      () => {},
    );
  }

  /** Sorted by the setup as it is now. */
  checked(config: Config): CheckedSubmissions | null {
    return this.files && groupCheckedFiles(config, this.files);
  }

  async check(benchmark: Benchmark, picked: PickedFile[]): Promise<void> {
    const files = await benchmarks
      .task(this.id)
      .run('Checking', (context) => checkSubmissions(benchmark, picked, context));
    if (!files) return;
    this.set(files);
    this.takeScores = scoreAhead(benchmark, files, contextOf());
  }

  score(entries: NewSubmission[], tasks: string[] | null): void {
    const drafts = draftsOf(this.id, entries, tasks);
    const files = entries.flatMap((entry) => [...entry.files.files.values()]);
    void library.change(
      addRecords('submissions', this.takeScores?.(drafts) ?? drafts),
      files.map((file) => fileCache.inRole(fileCache.add(file), 'system')),
    );
    void bringUpToDate(
      this.id,
      drafts.map(({ id }) => id),
    );
    this.discard();
  }

  discard(): void {
    this.details.value = null;
    this.set(null);
  }

  private set(files: CheckedFiles | null): void {
    this.takeScores?.([]);
    this.takeScores = undefined;
    this.files = files;
    this.isTouched = true;
    const store = async (): Promise<void> => {
      if (files) await new Promise((resolve) => setTimeout(resolve, STORE_DELAY_MS));
      // If storage refuses them, a reload costs only choosing the files again.
      if (this.files === files) await saveChecked(this.id, files).catch(() => {});
    };
    void whileWorking(store());
  }
}

const all: Record<string, PendingSubmission> = Object.create(null);

export function pendingSubmission(benchmark: string): PendingSubmission {
  return (all[benchmark] ??= new PendingSubmission(benchmark));
}
