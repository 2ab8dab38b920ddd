import type { Benchmark, BenchmarkRecord, SubmissionRecord } from '../../engine/benchmark/model.ts';
import { parseConfig, type ParsedConfig } from '../../engine/benchmark/parse-config.ts';
import { newId } from '../../services/benchmark/submissions.ts';
import {
  loadBenchmarkData,
  saveBenchmarkChange,
  type BenchmarkChange,
  type BenchmarkData,
} from '../../storage/benchmarks.ts';
import { onWrite } from '../../storage/database.ts';
import { explainStorageFailure } from '../../storage/failure.ts';
import { mayHoldUnsaved, whileWorking } from '../app/activity.ts';
import { Task } from '../app/task.svelte.ts';

const parsed: Record<string, ParsedConfig> = Object.create(null);

export function configOf({ yaml }: BenchmarkRecord): ParsedConfig {
  return (parsed[yaml] ??= parseConfig(yaml));
}

function applied(data: BenchmarkData, change: BenchmarkChange): BenchmarkData {
  const merge = <T extends { id: string; createdAt: number }>(old: T[], added: T[] = []): T[] =>
    [
      ...old.filter(({ id }) => !added.some((each) => each.id === id) && !change.removed?.includes(id)),
      ...added,
    ].sort((a, b) => a.createdAt - b.createdAt);
  return {
    benchmarks: merge(data.benchmarks, change.benchmarks),
    submissions: merge(data.submissions, change.submissions),
  };
}

/** Every benchmark and submission. A change shows at once, and stays in this tab even if it cannot be stored. */
class Benchmarks {
  ready = $state(false);
  /** Why the latest changes are not stored. */
  unsaved = $state<string | null>(null);
  private stored = $state.raw<BenchmarkData>({ benchmarks: [], submissions: [] });
  private pending = $state.raw<BenchmarkChange[]>([]);
  private readonly data = $derived(this.pending.reduce(applied, applied(this.stored, {})));
  private saving = Promise.resolve();

  constructor() {
    mayHoldUnsaved(() => this.unsaved !== null);
    onWrite(() => void this.refresh());
    void this.refresh();
  }

  get records(): BenchmarkRecord[] {
    return this.data.benchmarks;
  }

  record(id: string): BenchmarkRecord | undefined {
    return this.records.find((record) => record.id === id);
  }

  submissionsOf(id: string): SubmissionRecord[] {
    return this.data.submissions.filter((submission) => submission.benchmark === id);
  }

  get(id: string): Benchmark | undefined {
    const record = this.record(id);
    const found = record && !record.leaderboard ? configOf(record) : undefined;
    return record && found?.ok
      ? { record, config: found.config, submissions: this.submissionsOf(id) }
      : undefined;
  }

  /** Adds a benchmark whose YAML is valid, or a leaderboard, and gives its id. */
  async create(fields: Partial<BenchmarkRecord>, change: BenchmarkChange = {}): Promise<string> {
    const record = { id: newId(), createdAt: Date.now(), yaml: '', gold: {}, ...fields };
    await this.change({ ...change, benchmarks: [record] });
    return record.id;
  }

  async update(id: string, fields: Partial<BenchmarkRecord>, change: BenchmarkChange = {}): Promise<void> {
    const record = this.record(id);
    if (record) await this.change({ ...change, benchmarks: [{ ...record, ...fields }] });
  }

  /** Never rejects. An empty change tries again to store the earlier ones. */
  change(change: BenchmarkChange): Promise<void> {
    this.pending = [...this.pending, change];
    return (this.saving = whileWorking(this.saving.then(() => this.flush())));
  }

  private async flush(): Promise<void> {
    try {
      for (const change of this.pending) {
        await saveBenchmarkChange(change);
        await this.refresh();
        this.pending = this.pending.filter((each) => each !== change);
      }
      this.unsaved = null;
    } catch (error) {
      this.unsaved = explainStorageFailure(error);
    }
  }

  private async refresh(): Promise<void> {
    const loaded = await loadBenchmarkData().catch(() => this.stored);
    // Other writes to storage must not make every leaderboard compute again.
    if (JSON.stringify(loaded) !== JSON.stringify(this.stored)) this.stored = loaded;
    this.ready = true;
  }
}

export const benchmarks = new Benchmarks();

/** The one piece of work that benchmarks do at a time. It goes on when the user changes tab. */
export const benchmarkTask = new Task();
