import { bytesToHex } from '@noble/hashes/utils.js';
import { loadedGold, optionsOf } from '../../engine/benchmark/gold.ts';
import type { Benchmark, Config, ModelDetails, SubmissionRecord } from '../../engine/benchmark/model.ts';
import { unscoredFiles, updateOf, type ResultUpdate } from '../../engine/benchmark/results.ts';
import {
  groupSubmissionFiles,
  RAW_TEXT,
  type GroupedSubmissions,
  type SubmissionFiles,
} from '../../engine/benchmark/submission-files.ts';
import { dataEntries } from '../../engine/input/archives/data-entries.ts';
import { groupBy } from '../../engine/primitives/group-by.ts';
import type { Metric } from '../../engine/scoring/metrics/metrics.ts';
import { refOfImported, type ImportedFile, type ImportResult, type PickedFile } from '../files.ts';
import { inParallel, loadJob, type TaskContext } from '../task-context.ts';

export interface CheckedFiles extends ImportResult {
  /** The paths of those that are only the raw text of their data set. */
  raw: string[];
}

export interface CheckedSubmissions extends GroupedSubmissions<ImportedFile> {
  /** Files that could not be opened. */
  problems: string[];
}

/** The files of one model for one tagset, and what the user said of the model. */
export interface NewSubmission {
  files: SubmissionFiles<ImportedFile>;
  details: ModelDetails;
}

/** Opens the files of one or more submissions. It stores nothing. */
export async function checkSubmissions(
  { record, config }: Benchmark,
  picked: PickedFile[],
  context: TaskContext,
): Promise<CheckedFiles> {
  const wanted = dataEntries(picked);
  const results: ImportResult[] = [];
  let done = 0;
  await inParallel([[...wanted.entries()]], context, async ([i, file], api) => {
    context.onProgress({ stage: `Opening ${file.name}`, fraction: done++ / wanted.length });
    results[i] = await api.importSubmitted(file);
  });
  const files = results.flatMap((result) => result.files);
  const raw: string[] = [];
  for (const file of files.filter(({ name }) => /\.txt$/i.test(name))) {
    const [alone] = groupSubmissionFiles(config, [file]).candidates;
    const dataset = alone?.tagset.datasets.find(({ id }) => alone.files.has(id));
    const gold = dataset && loadedGold(record, alone.tagset, dataset);
    if (gold && (await context.api().isRawText(file.blob, await context.load(gold)))) raw.push(file.name);
  }
  return { files, raw, problems: results.flatMap(({ problems }) => problems) };
}

export function groupCheckedFiles(
  config: Config,
  { files, raw, problems }: CheckedFiles,
): CheckedSubmissions {
  return {
    ...groupSubmissionFiles(config, files, ({ name }) => (raw.includes(name) ? RAW_TEXT : null)),
    problems,
  };
}

/** `crypto.randomUUID` is absent on plain http. */
export function newId(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(8)));
}

/** A private draft for each entry, not yet scored. */
export function draftsOf(
  benchmark: string,
  entries: NewSubmission[],
  tasks: Metric[] | null,
): SubmissionRecord[] {
  return entries.map(({ files: { tagset, files }, details }, i) => ({
    id: newId(),
    benchmark,
    tagset: tagset.id,
    createdAt: Date.now() + i,
    details,
    tasks,
    published: false,
    results: Object.fromEntries(
      [...files].map(([dataset, file]) => [dataset, { system: refOfImported(file) }]),
    ),
  }));
}

/** Scores every file that is new or stale. One that fails stays unscored, can be tried again, and stops no other. */
export async function scoreSubmissions(
  benchmark: Benchmark,
  onResult: (update: ResultUpdate) => void,
  context: TaskContext,
): Promise<void> {
  const files = unscoredFiles(benchmark);
  const failures = new Set<string>();
  let done = 0;
  await inParallel(
    groupBy(files, ({ dataset }) => dataset),
    context,
    async (file, api) => {
      context.onProgress({
        stage: `Scoring file ${done + 1} of ${files.length}`,
        fraction: done / files.length,
      });
      try {
        const job = await loadJob(context, file.gold, file.system, optionsOf(benchmark.config));
        onResult(updateOf(file, await api.scoreTasks(job)));
        done++;
      } catch (error) {
        context.signal.throwIfAborted();
        failures.add((error as Error).message);
      }
    },
  );
  if (failures.size > 0) throw new Error([...failures].slice(0, 5).join(' '));
}
