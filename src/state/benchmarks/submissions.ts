import type { Benchmark, SubmissionRecord } from '../../engine/benchmark/model.ts';
import { withResults, type ResultUpdate } from '../../engine/benchmark/results.ts';
import type { Metric } from '../../engine/scoring/metrics/metrics.ts';
import {
  checkSubmissions,
  draftsOf,
  type CheckedSubmissions,
  type NewSubmission,
} from '../../services/benchmark/submissions.ts';
import type { PickedFile } from '../../services/files.ts';
import { fileCache } from '../library/file-cache.ts';
import { benchmarks, benchmarkTask } from './benchmarks.svelte.ts';

export function checkFiles(
  { config }: Benchmark,
  picked: PickedFile[] | Promise<PickedFile[]>,
): Promise<CheckedSubmissions | undefined> {
  return benchmarkTask.run('Checking', async (context) => checkSubmissions(config, await picked, context));
}

/** Stores each entry as a private draft, not yet scored. Gives their ids. */
export function addDrafts(benchmark: string, entries: NewSubmission[], tasks: Metric[] | null): string[] {
  const submissions = draftsOf(benchmark, entries, tasks);
  const files = entries.flatMap((entry) => [...entry.files.files.values()]);
  void benchmarks.change({
    submissions,
    files: files.map((file) => fileCache.inRole(fileCache.add(file), 'system')),
  });
  return submissions.map(({ id }) => id);
}

/** Writes results into the submissions as they are now, which the user may have changed meanwhile. */
export function updateResults(benchmark: string, updates: readonly ResultUpdate[]): Promise<void> {
  return benchmarks.change({ submissions: withResults(benchmarks.submissionsOf(benchmark), updates) });
}

export function updateSubmissions(
  submissions: readonly SubmissionRecord[],
  fields: Partial<SubmissionRecord>,
): void {
  void benchmarks.change({ submissions: submissions.map((submission) => ({ ...submission, ...fields })) });
}
