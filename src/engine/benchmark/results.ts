import { type Pair, pairOf } from '../experiment/setup.ts';
import { VERSION } from '../primitives/version.ts';
import { isCurrent, loadedGold, optionsOf, goldFileSpecs } from './gold.ts';
import type { Benchmark, Dataset, DatasetResult, SubmissionRecord } from './model.ts';

/** One file of a submission, with all that it belongs to. */
export interface SubmittedFile {
  submission: SubmissionRecord;
  dataset: Dataset;
  result: DatasetResult;
  pair: Pair;
  /** Scored by this version, against today's gold and options. A refusal counts. */
  isUpToDate: boolean;
}

export interface ResultUpdate {
  submission: string;
  dataset: string;
  result: DatasetResult;
}

/** The version of Goldlens that scored it. */
export function versionOf({ signature = '' }: DatasetResult): string | undefined {
  return /^goldlens:([^|]+)/.exec(signature)?.[1];
}

/** Every submitted file that is still stored and whose gold is loaded, data set by data set. */
function submittedFiles({ record, config, submissions }: Benchmark): SubmittedFile[] {
  return goldFileSpecs(config).flatMap(({ tagset, dataset, split }) => {
    const gold = split === 'test' && loadedGold(record, tagset, dataset);
    return submissions.flatMap((submission) => {
      const result = submission.results[dataset.id] as DatasetResult | undefined;
      if (!gold || !result?.system || submission.tagset !== tagset.id) return [];
      const isUpToDate = versionOf(result) === VERSION && isCurrent(result, gold, config);
      return {
        submission,
        dataset,
        result,
        pair: pairOf(gold, result.system, optionsOf(config)),
        isUpToDate,
      };
    });
  });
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
