import type { FileRef } from '../experiment/setup.ts';
import { isCurrent, loadedGold } from './gold.ts';
import type { Benchmark, Dataset, DatasetResult, SubmissionRecord } from './model.ts';

/** One file of a submission, with all that it belongs to. */
export interface SubmittedFile {
  submission: SubmissionRecord;
  dataset: Dataset;
  result: DatasetResult;
  gold: FileRef;
  system: FileRef;
  /** Scored against today's gold and options, on all of the data set's tasks. A refusal counts. */
  isUpToDate: boolean;
}

export interface ResultUpdate {
  submission: string;
  dataset: string;
  result: DatasetResult;
}

/** Every submitted file that is still stored and whose gold is loaded, data set by data set. */
export function submittedFiles({ record, config, submissions }: Benchmark): SubmittedFile[] {
  return config.tagsets.flatMap((tagset) =>
    tagset.datasets.flatMap((dataset) => {
      const gold = loadedGold(record, tagset, dataset);
      return submissions.flatMap((submission) => {
        const result = submission.results[dataset.id] as DatasetResult | undefined;
        if (!gold || !result?.system || submission.tagset !== tagset.id) return [];
        const hasTasks = dataset.tasks.every((task) => !result.scores || task in result.scores);
        return {
          submission,
          dataset,
          result,
          gold,
          system: result.system,
          isUpToDate: hasTasks && isCurrent(result, gold, config),
        };
      });
    }),
  );
}

/** The files that are stale or not scored yet. */
export function unscoredFiles(benchmark: Benchmark): SubmittedFile[] {
  return submittedFiles(benchmark).filter(({ isUpToDate }) => !isUpToDate);
}

export function scoredFiles(benchmark: Benchmark): SubmittedFile[] {
  return submittedFiles(benchmark).filter(({ isUpToDate, result }) => isUpToDate && result.scores);
}

export function updateOf({ submission, dataset }: SubmittedFile, result: DatasetResult): ResultUpdate {
  return { submission: submission.id, dataset: dataset.id, result };
}

/** A result for a file that the submission no longer has is dropped. */
export function withResults(
  submissions: readonly SubmissionRecord[],
  updates: readonly ResultUpdate[],
): SubmissionRecord[] {
  return submissions.map((submission) => {
    const own = updates.filter(
      ({ submission: id, dataset, result }) =>
        id === submission.id && submission.results[dataset]?.system?.file === result.system?.file,
    );
    const changed = Object.fromEntries(own.map(({ dataset, result }) => [dataset, result]));
    return own.length > 0 ? { ...submission, results: { ...submission.results, ...changed } } : submission;
  });
}
