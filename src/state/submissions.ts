import { Cancelled } from '../bridge/scorer.ts';
import { isCurrent, loadedGold, optionsOf } from '../engine/benchmark/gold.ts';
import type { DatasetResult, ModelDetails, SubmissionRecord } from '../engine/benchmark/model.ts';
import type { Metric } from '../engine/metrics/metric-names.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { Slot } from '../engine/setup.ts';
import { benchmarks, newId, type Benchmark } from './benchmarks.svelte.ts';
import { shelf } from './file-shelf.ts';
import { holds, pool, stopScoringAhead, type Offer } from './submission-check.ts';

/** Stores each entry as a private draft, not yet scored. Gives their ids. */
export function addDrafts(
  { record }: Benchmark,
  entries: { offer: Offer; details: ModelDetails }[],
  tasks: Metric[] | null,
): string[] {
  const submissions = entries.map(({ offer, details }, i): SubmissionRecord => ({
    id: newId(),
    benchmark: record.id,
    tagset: offer.tagset.id,
    createdAt: Date.now() + i,
    details,
    tasks,
    published: false,
    results: Object.fromEntries(
      [...offer.files].map(([dataset, file]) => [dataset, { system: shelf.add(file) }]),
    ),
  }));
  const files = submissions.flatMap(({ results }) =>
    Object.values(results).map(({ system }) => shelf.inRole(system, 'system')),
  );
  void benchmarks.change({ submissions, files });
  return submissions.map(({ id }) => id);
}

export interface Pending {
  submission: string;
  dataset: string;
  gold: Slot;
  system: Slot;
}

/** The files that are stale or not scored yet and whose gold is loaded, in a group for each data set. */
export function unscored({ record, config, submissions }: Benchmark): Pending[][] {
  return config.tagsets.flatMap((tagset) =>
    tagset.datasets.map((dataset) => {
      const gold = loadedGold(record, tagset, dataset);
      return submissions.flatMap(({ id, tagset: entered, results }) => {
        const result = results[dataset.id] as DatasetResult | undefined;
        return gold && result && entered === tagset.id && !isCurrent(result, gold, config)
          ? [{ submission: id, dataset: dataset.id, gold, system: result.system }]
          : [];
      });
    }),
  );
}

/** Writes results into the submissions as they are now, which the user may have changed meanwhile. */
export function saveResults(
  benchmark: string,
  results: readonly { submission: string; dataset: string; result: DatasetResult }[],
): Promise<void> {
  const submissions = benchmarks.submissionsOf(benchmark).flatMap((submission) => {
    const own = results
      .filter((each) => each.submission === submission.id)
      .map(({ dataset, result }) => [dataset, result]);
    return own.length > 0
      ? [{ ...submission, results: { ...submission.results, ...Object.fromEntries(own) } }]
      : [];
  });
  return benchmarks.change({ submissions });
}

/** Scores across the pool. A file that fails is marked so and stops no other; what is done is kept on Cancel. */
export async function scorePending(
  id: string,
  only: readonly string[] | null,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<void> {
  const benchmark = benchmarks.get(id);
  if (!benchmark) return;
  stopScoringAhead();
  const groups = unscored(benchmark).map((group) =>
    group.filter(({ submission }) => only?.includes(submission) ?? true),
  );
  const total = groups.flat().length;
  const options = optionsOf(benchmark.config);
  const done: (Pending & { result: DatasetResult })[] = [];
  const failures = new Set<string>();
  try {
    await pool.forEach(
      groups,
      async (pending, scorer) => {
        const { gold, system } = pending;
        onProgress({ stage: `Scoring file ${done.length + 1} of ${total}`, fraction: done.length / total });
        try {
          await shelf.require([gold, system]);
          signal.throwIfAborted();
          done.push({
            ...pending,
            result: await scorer.run('scoreTasks', {
              gold: shelf.loaded(gold),
              system: shelf.loaded(system),
              options,
            }),
          });
        } catch (error) {
          // This is no verdict on the file, so it stays unscored and can be tried again.
          if (error instanceof Cancelled) throw error;
          failures.add((error as Error).message);
        }
      },
      signal,
      (scorer, { system }) => holds(scorer, system.file),
    );
  } finally {
    void saveResults(id, done);
  }
  if (failures.size > 0) throw new Error([...failures].slice(0, 5).join(' '));
}

export function updateSubmissions(
  submissions: readonly SubmissionRecord[],
  fields: Partial<SubmissionRecord>,
): void {
  void benchmarks.change({ submissions: submissions.map((submission) => ({ ...submission, ...fields })) });
}
