import { experimentOf } from '../../engine/experiment/experiment.ts';
import { type PairScores, pairScoresOf } from '../../engine/experiment/figures.ts';
import type { OutputScores } from '../../engine/experiment/rank-systems.ts';
import {
  EMPTY_SETUP,
  type FileRef,
  fileRefsOf,
  goldFor,
  hasSeveralPairs,
  reportKeysOf,
  runIdOf,
  type Setup,
  systemIds,
} from '../../engine/experiment/setup.ts';
import type { LibraryEdit } from '../../engine/library/edits.ts';
import { groupBy } from '../../engine/primitives/group-by.ts';
import { integer } from '../../engine/primitives/numbers.ts';
import type { Outcome } from '../../engine/problems/refusal.ts';
import type { Bleu } from '../../engine/scoring/metrics/bleu.ts';
import { sum } from '../../engine/scoring/metrics/scores.ts';
import type { Report } from '../../engine/scoring/report/report.ts';
import type { ScoringJob } from '../../services/files.ts';
import { PAIRED_BYTES } from '../../services/import/read-input.ts';
import { inParallel } from '../../services/in-parallel.ts';
import type { Ask } from '../../services/scoring/queries.ts';
import { type TaskContext } from '../../services/task-context.ts';
import { Task } from '../app/task.svelte.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';
import {
  EVALUATE_THREAD,
  jobOf,
  outputNames,
  type Result,
  saveRun,
  storedKeys,
  storedReport,
} from './results.ts';

/** Larger files are not scored again unasked at start-up: they may be what brought the last tab down. */
const RESUMED_BYTES = 30e6;
/** A result waits this long for its files to be stored, so that a reload straight after it loses nothing. */
const SAVE_GRACE_MS = 250;
/** How often a table that is filling in is drawn again and stored. A large one takes a while to draw. */
const [SHOW_MS, SAVE_MS] = [300, 3000];
/** Files that are smaller than this in all are scored before a second worker has started. */
const ONE_THREAD_BYTES = 2e6;

/** A larger table's reports leave memory once they are handed to storage. */
const HELD_REPORTS = 50;

const threadOf = (name?: string): string | undefined => (name === 'parallel 0' ? EVALUATE_THREAD : name);

/** A context whose first thread is the first page's own. */
export function onEvaluateThreads(context: TaskContext): TaskContext {
  return { ...context, api: (thread) => context.api(threadOf(thread)) };
}

/** Stores and scores a setup, and answers the views' questions about its results. */
export class Scoring {
  readonly task = new Task();
  private current = $state.raw<{ setup: Setup; scores: OutputScores; isDone: boolean } | null>(null);
  private stored: Promise<void> = Promise.resolve();
  /** By report key. */
  private readonly summaries: Record<string, PairScores | undefined> = {};
  /** Refusals, and the reports that may not be stored yet. */
  private held: Record<string, Outcome<Report> | undefined> = {};
  /** The run that the user is changing, whose place in the library the next may take. */
  previous: string | null = null;

  /** As far as this very setup has been scored. */
  scoresFor(setup: Setup): OutputScores | null {
    return this.current?.setup === setup ? this.current.scores : null;
  }

  isDone(setup: Setup): boolean {
    return this.current?.setup === setup && this.current.isDone;
  }

  /** Remembers what is on the first page, complete or not. */
  store(setup: Setup): void {
    const files = fileCache.filesOf(setup);
    const absent = library.files.filter(({ isAbsent }) => isAbsent).map(({ id }) => id);
    const isKnown = JSON.stringify(setup) === JSON.stringify(library.store.records.workspace ?? EMPTY_SETUP);
    if (isKnown && !files.some(({ record }) => !record.isAbsent && absent.includes(record.id))) return;
    const edit: LibraryEdit = (records) => ({ ...records, workspace: setup });
    this.stored = hasSeveralPairs(setup)
      ? library.changeWithinRoom(edit, files).then(() => fileCache.noteAbsent())
      : library.change(edit, files);
    void this.stored.then(() => fileCache.keepOnly(setup));
  }

  /** Scores each output that has no stored report. One that is refused does not stop the others. */
  async score(setup: Setup, isResumed: boolean): Promise<void> {
    const graced = Promise.race([this.stored, new Promise((resolve) => setTimeout(resolve, SAVE_GRACE_MS))]);
    const [keys, stored, { held, summaries }] = [reportKeysOf(setup), storedKeys(), this];
    const scores = keys.map((key) =>
      !key || held[key]?.ok === false ? null : stored.has(key) ? summaries[key] : undefined,
    );
    const unscored = (): number[] => [...scores.keys()].filter((i) => scores[i] === undefined);
    const fresh: [string, Report][] = [];
    const { previous } = this;
    this.previous = runIdOf(setup);
    this.current = { setup, scores: [...scores], isDone: false };

    await this.task.run('Opening', async (context) => {
      const show = (isDone = false): void =>
        void (context.signal.aborted || (this.current = { setup, scores: [...scores], isDone }));
      const save = (): void => {
        const reports = fresh.splice(0);
        // A setup whose files were deleted meanwhile must not come back.
        if (fileRefsOf(setup).every((ref) => fileCache.record(ref)))
          void saveRun(setup, scores, reports, previous);
        if (keys.length > HELD_REPORTS) for (const [key] of reports) delete held[key];
      };
      for (const i of unscored().filter((each) => stored.has(keys[each]))) {
        const report = await storedReport(keys[i] as string);
        scores[i] = summaries[keys[i] as string] = report && pairScoresOf(report);
      }
      show();
      const waiting = unscored().map((index) => ({
        index,
        system: setup.systems[index],
        gold: goldFor(setup, setup.systems[index]) as FileRef,
      }));
      const bytes = sum(
        waiting.map(({ gold, system }) =>
          Math.max(fileCache.get(gold).record.size, fileCache.get(system).record.size),
        ),
      );
      if (isResumed && bytes > RESUMED_BYTES) return;

      const isTable = hasSeveralPairs(setup);
      const timers = [
        setInterval(show, SHOW_MS + keys.length),
        setInterval(() => fresh.length > 0 && save(), SAVE_MS),
      ];
      const threads = {
        ...onEvaluateThreads(context),
        threadCount:
          bytes < ONE_THREAD_BYTES || bytes > (waiting.length * PAIRED_BYTES) / 4 ? 1 : context.threadCount,
      };
      let done = 0;
      try {
        await inParallel(
          groupBy(waiting, ({ gold }) => gold),
          threads,
          async ({ index, gold, system }, api) => {
            const job = await jobOf(gold, system, setup.options);
            if (isTable && (job.gold.isAbsent || job.system.isAbsent)) return void (scores[index] = null);
            if (isTable)
              context.onProgress({
                stage: `Scoring ${done + 1} of ${integer(waiting.length)}`,
                fraction: done / waiting.length,
              });
            const key = keys[index] as string;
            const outcome = (held[key] = await (isTable
              ? api.scoreOnce(job)
              : api.score(job, context.onProgress)));
            scores[index] = outcome.ok ? (summaries[key] = pairScoresOf(outcome.value)) : null;
            if (outcome.ok) fresh.push([key, outcome.value]);
            done++;
          },
        );
      } finally {
        timers.forEach(clearInterval);
        if (fresh.length > 0 || !context.signal.aborted) save();
      }
      await graced;
      show(true);
    });
  }

  /** The full results of the outputs for one gold file, as far as they are scored. The `known` are not loaded again. */
  async resultsOn(setup: Setup, gold: FileRef, known: readonly Result[] = []): Promise<Result[]> {
    const [scores, keys, ids] = [this.current?.scores ?? [], reportKeysOf(setup), systemIds(setup.systems)];
    const names = outputNames(setup, experimentOf(setup));
    const results = setup.systems.map(async (system, i): Promise<Result[]> => {
      if (goldFor(setup, system) !== gold || scores[i] === undefined) return [];
      const same = known.find(({ id }) => id === ids[i]);
      if (same) return [same];
      const [key, job] = [keys[i] as string, await jobOf(gold, system, setup.options)];
      const report = this.held[key] ? undefined : await storedReport(key);
      if (!report && !this.held[key] && (job.gold.isAbsent || job.system.isAbsent)) return [];
      const outcome =
        this.held[key] ??
        (report
          ? { ok: true as const, value: report }
          : await this.task.context.api(EVALUATE_THREAD).score(job));
      return [
        { id: ids[i], place: i + 1, name: system.name, label: system.name, ...names.get(i), job, outcome },
      ];
    });
    return (await Promise.all(results)).flat();
  }

  /** Of what is held, only the refusals are worth keeping for the next setup. */
  forget(): void {
    this.current = null;
    this.held = Object.fromEntries(Object.entries(this.held).filter(([, outcome]) => !outcome?.ok));
  }

  /** Ends scoring that a change has made pointless. */
  stop(): void {
    if (this.task.progress) this.task.cancel();
    this.task.error = null;
  }

  /** Has the worker compile its code while the user looks for files. */
  async warmUp(): Promise<void> {
    await this.task.context
      .api(EVALUATE_THREAD)
      .warmUp()
      .catch(() => {});
  }

  /** Reads gold while the user looks for a system's file. A slower format than CoNLL-U could make that file wait. */
  async preload(gold: FileRef | null): Promise<void> {
    const { api, load } = this.task.context;
    if (gold && !gold.format && fileCache.get(gold).record.format === 'CoNLL-U')
      await load(gold)
        .then(api(EVALUATE_THREAD).preloadGold)
        .catch(() => {});
  }

  /** `training` is the id of a stored file. */
  askAbout(job: ScoringJob, training: string | null = null): Ask {
    return async (name, ...rest) => {
      const { api, load } = this.task.context;
      const file = training ? await load({ file: training, name: 'The training file' }) : undefined;
      return api(EVALUATE_THREAD).query({ ...job, training: file }, name, rest) as Promise<never>;
    };
  }

  characterBleu(job: ScoringJob): Promise<Bleu> {
    return this.task.context.api(EVALUATE_THREAD).bleuOverCharacters(job);
  }
}
