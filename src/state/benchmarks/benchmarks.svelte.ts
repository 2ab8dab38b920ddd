import type { Benchmark, BenchmarkRecord, SubmissionRecord } from '../../engine/benchmark/model.ts';
import { parseConfig, type ParsedConfig } from '../../engine/benchmark/parse-config.ts';
import { changeSetup } from '../../engine/library/change-setup.ts';
import { addRecords, inTurn, updateRecord } from '../../engine/library/edits.ts';
import { withAwaitedGold } from '../../engine/library/hidden-gold.ts';
import { newId } from '../../services/benchmark/submissions.ts';
import type { StoredFile } from '../../storage/schema.ts';
import { Task } from '../app/task.svelte.ts';
import { library } from '../library/library.svelte.ts';

const parsed: Record<string, ParsedConfig> = Object.create(null);
const tasks: Record<string, Task> = Object.create(null);

/** The library's benchmarks, with their setups parsed. */
export const benchmarks = {
  record(id: string): BenchmarkRecord | undefined {
    return library.benchmarks.find((record) => record.id === id);
  },

  submissionsOf(id: string): SubmissionRecord[] {
    return library.submissions.filter((submission) => submission.benchmark === id);
  },

  get(id: string): Benchmark | undefined {
    const record = this.record(id);
    const found =
      record && !record.leaderboard ? (parsed[record.yaml] ??= parseConfig(record.yaml)) : undefined;
    return record && found?.ok
      ? {
          ...withAwaitedGold(record, library.files),
          config: found.config,
          submissions: this.submissionsOf(id),
        }
      : undefined;
  },

  /** The one piece of work that a benchmark does at a time. It goes on when the user looks elsewhere. */
  task(id: string): Task {
    return (tasks[id] ??= new Task());
  },

  /** Adds a benchmark whose YAML is valid, and gives its id. */
  async create(fields: Pick<BenchmarkRecord, 'yaml'> & Partial<BenchmarkRecord>): Promise<string> {
    const record = { id: newId(), createdAt: Date.now(), gold: {}, ...fields };
    await library.change(addRecords('benchmarks', [record]));
    return record.id;
  },

  setYaml(id: string, yaml: string): Promise<void> {
    return library.change(changeSetup(id, yaml));
  },

  change(
    id: string,
    fieldsOf: (record: BenchmarkRecord) => Partial<BenchmarkRecord>,
    files?: StoredFile[],
  ): Promise<void> {
    return library.change(
      updateRecord('benchmarks', id, (record) => ({ ...record, ...fieldsOf(record) })),
      files,
    );
  },
};

export function changeSubmissions(
  submissions: readonly SubmissionRecord[],
  fieldsOf: (submission: SubmissionRecord) => Partial<SubmissionRecord>,
): void {
  const changed = (each: SubmissionRecord): SubmissionRecord => ({ ...each, ...fieldsOf(each) });
  void library.change(inTurn(...submissions.map(({ id }) => updateRecord('submissions', id, changed))));
}
