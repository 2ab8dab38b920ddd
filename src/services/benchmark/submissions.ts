import { bytesToHex } from '@noble/hashes/utils.js';
import { isCurrent, loadedGold, optionsOf } from '../../engine/benchmark/gold.ts';
import type {
  Benchmark,
  Config,
  DatasetResult,
  ModelDetails,
  SubmissionRecord,
} from '../../engine/benchmark/model.ts';
import {
  type ResultUpdate,
  type SubmittedFile,
  unscoredFiles,
  updateOf,
  withResults,
} from '../../engine/benchmark/results.ts';
import {
  groupSubmissionFiles,
  RAW_TEXT,
  type GroupedSubmissions,
  type SubmissionFiles,
  groupByPairing,
  onlyDataset,
} from '../../engine/benchmark/submission-files.ts';
import { extensionOf, fileKey, type Pair } from '../../engine/experiment/setup.ts';
import type { FileText } from '../../engine/input/text-prefix.ts';
import { VERSION } from '../../engine/primitives/version.ts';
import { noticeText } from '../../engine/problems/notice.ts';
import { BUILT_IN_METRICS, metricNamed } from '../../engine/scoring/metrics/metric.ts';
import { SUBWORD_METRICS } from '../../engine/scoring/subwords/metrics.ts';
import { submittedAmong } from '../archive/pack-files.ts';
import { refOfImported, type ImportedFile, type ImportResult, type PickedFile } from '../files.ts';
import { scoreAll } from '../scoring/experiment.ts';
import { loadJob, type TaskContext } from '../task-context.ts';
import type { OutputCheck } from './checks.ts';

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
  const { files: all, problems } = await context.api().importFiles(picked, context.onProgress);
  const files = submittedAmong(all);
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

export interface ParticipantCheck extends CheckedSubmissions {
  /** By path. Null where the pack has no text to check against. */
  outputs: Map<string, OutputCheck | null>;
}

/** Takes a submission in as the organiser's app will, with a participant pack's raw text in place of gold. */
export async function checkForParticipant(
  benchmark: Benchmark,
  picked: PickedFile[],
  context: TaskContext,
): Promise<ParticipantCheck> {
  const { record, config } = benchmark;
  const checked = groupCheckedFiles(config, await checkSubmissions(benchmark, picked, context));
  const outputs: ParticipantCheck['outputs'] = new Map();
  for (const { tagset, files } of checked.candidates)
    for (const dataset of tagset.datasets) {
      const file = files.get(dataset.id);
      if (!file) continue;
      context.onProgress({ stage: `Checking ${file.name}`, fraction: null });
      const text = loadedGold(record, tagset, dataset);
      const system = { ref: refOfImported(file), blob: file.blob };
      const job = text && { gold: await context.load(text), system, options: optionsOf(config) };
      outputs.set(file.name, job && (await context.api().checkOutput(job, dataset.tasks)));
    }
  return { ...checked, outputs };
}

/** `crypto.randomUUID` is absent on plain http. */
export function newId(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(8)));
}

/** A private draft for each entry, not yet scored. */
export function draftsOf(
  benchmark: string,
  entries: NewSubmission[],
  tasks: string[] | null,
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
  const keep = (file: SubmittedFile, found: DatasetResult): void => {
    const { gold, system, options } = file.pair;
    const custom = isCurrent(file.result, gold, benchmark.config) ? file.result.custom : undefined;
    const against = { system, gold, options, signature: `goldlens:${VERSION}` };
    onResult(updateOf(file, { ...against, ...found, ...(custom && { custom }) }));
  };
  const files = new Map<Pair, SubmittedFile>();
  const givenAway: Record<string, string[]> = {};
  for (const file of unscoredFiles(benchmark)) {
    // A gold that cannot be loaded fails below, where it stops no other.
    givenAway[fileKey(file.pair.gold)] ??= await context.load(file.pair.gold).then(
      (gold) => context.api().givenAway(gold),
      () => [],
    );
    // The check before scoring cannot see this while the gold is not loaded.
    const job = extensionOf(file.pair.system) === 'txt' && (await loadJob(context, file.pair));
    if (job && (await context.api().isRawText(job.system.blob, job.gold)))
      keep(file, { refused: `${job.system.ref.name} counts as missing. ${RAW_TEXT}` });
    else files.set(file.pair, file);
  }
  const metrics = BUILT_IN_METRICS.flatMap((each) => (SUBWORD_METRICS.includes(each) ? [] : each.name));
  await scoreAll(
    [...files.keys()],
    metrics,
    (pair, outcome) => {
      const file = files.get(pair) as SubmittedFile;
      if (outcome.ok) {
        const { scores, parallel: _, ...result } = outcome.value.result;
        // Participants get the raw text, and earn nothing by what it shows.
        const isGivenAway = (name: string): boolean =>
          givenAway[fileKey(pair.gold)].includes(metricNamed(name).basis);
        const kept = Object.entries(scores).map(([name, { sums: _, classes: __, ...score }]) => [
          name,
          isGivenAway(name) ? { ...score, status: 'not-annotated' } : score,
        ]);
        return keep(file, { ...result, scores: Object.fromEntries(kept) });
      }
      const [notice] = outcome.notices;
      const problem = noticeText(pair[notice.file].name, notice);
      // That is no verdict on the submission, which stays unscored.
      if (notice.file === 'gold') throw new Error(`The gold cannot be used. ${problem}`);
      keep(file, { refused: problem });
    },
    context,
  );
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
