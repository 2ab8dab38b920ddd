import { bytesToHex } from '@noble/hashes/utils.js';
import { loadedGold, optionsOf } from '../../engine/benchmark/gold.ts';
import type { Benchmark, Config, ModelDetails, SubmissionRecord } from '../../engine/benchmark/model.ts';
import { unscoredFiles, updateOf, withResults, type ResultUpdate } from '../../engine/benchmark/results.ts';
import {
  groupSubmissionFiles,
  RAW_TEXT,
  type GroupedSubmissions,
  type SubmissionFiles,
} from '../../engine/benchmark/submission-files.ts';
import { groupByPairing, onlyDataset } from '../../engine/benchmark/submissions-by-text.ts';
import type { FileText } from '../../engine/input/text-prefix.ts';
import { groupBy } from '../../engine/primitives/group-by.ts';
import type { Metric } from '../../engine/scoring/metrics/metrics.ts';
import { refOfImported, type ImportedFile, type ImportResult, type PickedFile } from '../files.ts';
import { inParallel } from '../in-parallel.ts';
import { loadJob, type TaskContext } from '../task-context.ts';
import { recentCounts } from './recent-counts.ts';

export interface CheckedFiles extends ImportResult {
  /** The paths of those that are only the raw text of their data set. */
  raw: string[];
  /** Of the gold, in a benchmark of one data set. */
  goldText?: FileText;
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
  const { files, problems } = await context.api().importFiles(picked, context.onProgress);
  const raw: string[] = [];
  for (const file of files.filter(({ name }) => /\.txt$/i.test(name))) {
    const [alone] = groupSubmissionFiles(config, [file]).candidates;
    const dataset = alone?.tagset.datasets.find(({ id }) => alone.files.has(id));
    const gold = dataset && loadedGold(record, alone.tagset, dataset);
    if (gold && (await context.api().isRawText(file.blob, await context.load(gold)))) raw.push(file.name);
  }
  const only = onlyDataset(config);
  const gold = only && loadedGold(record, only.tagset, only.dataset);
  if (!gold) return { files, raw, problems };
  const { format, opening, spacing } = await context
    .api()
    .importFile({ name: gold.name, blob: (await context.load(gold)).blob });
  return { files, raw, problems, goldText: { format, opening, spacing } };
}

export function groupCheckedFiles(
  config: Config,
  { files, raw, problems, goldText }: CheckedFiles,
): CheckedSubmissions {
  const byName = groupSubmissionFiles(config, files, ({ name }) => (raw.includes(name) ? RAW_TEXT : null));
  const byText =
    byName.strays.length > 0
      ? groupByPairing(
          config,
          files.filter(({ name }) => !raw.includes(name)),
          goldText,
        )
      : null;
  return { ...(byText && byText.candidates.length > byName.candidates.length ? byText : byName), problems };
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
        const { counts, ...result } = await api.scoreTasks(job);
        if (counts) void recentCounts(job, async () => counts);
        onResult(updateOf(file, result));
        done++;
      } catch (error) {
        context.signal.throwIfAborted();
        failures.add((error as Error).message);
      }
    },
  );
  if (failures.size > 0) throw new Error([...failures].slice(0, 5).join(' '));
}

/**
 * Scores checked files while the user describes them, and stores nothing. The function that it gives stops the
 * work, and fills the finished results into drafts. They say what they were scored against, so they can go stale.
 */
export function scoreAhead(
  benchmark: Benchmark,
  checked: CheckedFiles,
  context: TaskContext,
): (drafts: SubmissionRecord[]) => SubmissionRecord[] {
  const entries = groupCheckedFiles(benchmark.config, checked).candidates.map((files) => ({
    files,
    details: { model: '' },
  }));
  const updates: ResultUpdate[] = [];
  // Files under way are finished, since aborting their calls would end the warm workers.
  const stop = new AbortController();
  const load: TaskContext['load'] = async (ref) => {
    const file = checked.files.find(({ id }) => id === ref.file);
    return file ? { ref, blob: file.blob } : context.load(ref);
  };
  scoreSubmissions(
    { ...benchmark, submissions: draftsOf(benchmark.record.id, entries, null) },
    (update) => updates.push(update),
    { ...context, load, signal: stop.signal },
  ).catch(() => {});
  return (drafts) => {
    stop.abort();
    const own = drafts.flatMap(({ id, results }) =>
      updates
        .filter(({ dataset, result }) => results[dataset]?.system?.name === result.system?.name)
        .map((update) => ({ ...update, submission: id })),
    );
    return withResults(drafts, own);
  };
}
