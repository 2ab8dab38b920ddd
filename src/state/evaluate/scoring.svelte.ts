import type { Output, OutputResults } from '../../engine/experiment/ranking.ts';
import {
  EMPTY_SETUP,
  type FileRef,
  hasSeveralPairs,
  type Pair,
  pairsOf,
  experimentIdOf,
  type Setup,
} from '../../engine/experiment/setup.ts';
import { type LibraryEdit } from '../../engine/library/edits.ts';
import { groupBy } from '../../engine/primitives/group-by.ts';
import type { Notice } from '../../engine/problems/notice.ts';
import { goldFaultIn, type Outcome } from '../../engine/problems/refusal.ts';
import type { Bleu } from '../../engine/scoring/metrics/bleu.ts';
import { sum } from '../../engine/scoring/metrics/scores.ts';
import type { Report } from '../../engine/scoring/report/report.ts';
import { bareResult, type PairResult } from '../../engine/scoring/report/result.ts';
import { PAIRED_BYTES } from '../../engine/problems/limits.ts';
import { scoreAll } from '../../services/scoring/experiment.ts';
import type { Ask } from '../../services/scoring/queries.ts';
import { loadJob, type TaskContext } from '../../services/task-context.ts';
import { readSetting, writeSetting } from '../app/local-settings.ts';
import { Task } from '../app/task.svelte.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';
import { save, storedKeys, storedReport } from './stored-reports.ts';

/** The first page's work shares one worker, which keeps its files parsed for the views. */
export const EVALUATE_THREAD = 'evaluate';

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
  private current = $state.raw<{ setup: Setup; results: OutputResults; isDone: boolean } | null>(null);
  private stored: Promise<void> = Promise.resolve();
  /** By report key. */
  private readonly summaries: Record<string, PairResult | undefined> = {};
  /** Refusals, and the reports that may not be stored yet. */
  private held: Record<string, Outcome<Report> | undefined> = {};
  /** The experiment that the user is changing, whose place in the library the next may take. */
  previous: string | null = null;
  /** The files of the tokenizers that Cancel has stopped. One may never end, so they wait until the user asks, even after a reload. */
  private stopped = readSetting('stopped')?.split(' ') ?? [];

  setStopped(files: string[]): void {
    if (files.length !== this.stopped.length) writeSetting('stopped', files.join(' ') || null);
    this.stopped = files;
  }

  /** As far as this very setup has been scored. */
  resultsFor(setup: Setup): OutputResults | null {
    return this.current?.setup === setup ? this.current.results : null;
  }

  /** Each gold file that could not be read, with the cause. */
  goldFaultsIn(setup: Setup): { gold: FileRef; fault: Notice }[] {
    const faults = this.refusedPairs(setup).flatMap(({ gold, key }) => {
      const fault = goldFaultIn(this.held[key]);
      return fault ? { gold, fault } : [];
    });
    return groupBy(faults, ({ gold }) => gold).map(([first]) => first);
  }

  /** The files that are to blame for a refusal. */
  refusedIn(setup: Setup): FileRef[] {
    return this.refusedPairs(setup).map(({ gold, system, key }) =>
      goldFaultIn(this.held[key]) ? gold : system,
    );
  }

  /** What was found in the pairs that were refused. */
  refusalsIn(setup: Setup): readonly Notice[] {
    return this.refusedPairs(setup).flatMap(({ key }) => {
      const outcome = this.held[key];
      return outcome?.ok === false ? outcome.notices : [];
    });
  }

  private refusedPairs(setup: Setup): Pair[] {
    const results = this.resultsFor(setup);
    return pairsOf(setup).flatMap((pair, i) => (pair && results?.[i] === null ? pair : []));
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
    const [pairs, { held, summaries, previous }] = [pairsOf(setup), this];
    const stored = storedKeys();
    const earlier = library.runs.find(({ id }) => id === experimentIdOf(setup))?.reports;
    const results = pairs.map((pair) =>
      !pair || held[pair.key]?.ok === false ? null : stored.has(pair.key) ? summaries[pair.key] : undefined,
    );
    const fresh: [string, Report][] = [];
    const keep = (pair: Pair, outcome: Outcome<Report>, isFresh = true): void => {
      results[pairs.indexOf(pair)] = outcome.ok ? (summaries[pair.key] = bareResult(outcome.value)) : null;
      if (isFresh) held[pair.key] = outcome;
      if (isFresh && outcome.ok) fresh.push([pair.key, outcome.value]);
    };
    const unscored = (): Pair[] =>
      pairs.filter((pair, i): pair is Pair => !!pair && results[i] === undefined);
    this.previous = experimentIdOf(setup);
    this.current = { setup, results: [...results], isDone: false };

    await this.task.run('Opening', async (context) => {
      const show = (isDone = false): void =>
        void (context.signal.aborted || (this.current = { setup, results: [...results], isDone }));
      const saveFresh = (): void => {
        const reports = fresh.splice(0);
        save(setup, results, reports, previous);
        if (pairs.length > HELD_REPORTS) for (const [key] of reports) delete held[key];
      };
      for (const pair of unscored()) {
        const isStored = stored.has(pair.key);
        const isAbsent = fileCache.isAbsent(pair.gold) || fileCache.isAbsent(pair.system);
        // Without its files, an earlier version's report cannot be made again.
        const report = await storedReport(
          isStored ? pair.key : isAbsent ? earlier?.[pairs.indexOf(pair)] : null,
        );
        if (report) keep(pair, { ok: true, value: report }, !isStored);
        else if (isAbsent && hasSeveralPairs(setup)) results[pairs.indexOf(pair)] = null;
      }
      show();
      const waiting = unscored().filter(({ system }) => !this.stopped.includes(system.file));
      const sizeOf = (ref: FileRef): number => fileCache.get(ref).record.size;
      const bytes = sum(waiting.map(({ gold, system }) => Math.max(sizeOf(gold), sizeOf(system))));
      if (isResumed && bytes > RESUMED_BYTES) return;

      const timers = [
        setInterval(show, SHOW_MS + pairs.length),
        setInterval(() => fresh.length > 0 && saveFresh(), SAVE_MS),
      ];
      const threads = {
        ...onEvaluateThreads(context),
        threadCount:
          bytes < ONE_THREAD_BYTES || bytes > (waiting.length * PAIRED_BYTES) / 4 ? 1 : context.threadCount,
      };
      try {
        await scoreAll(
          waiting,
          undefined,
          (pair, outcome) =>
            keep(pair, outcome.ok ? { ok: true, value: outcome.value.report as Report } : outcome),
          threads,
        );
      } finally {
        timers.forEach(clearInterval);
        if (fresh.length > 0 || !context.signal.aborted) saveFresh();
      }
      await graced;
      show(unscored().length === 0);
    });
  }

  /** The whole report on an output that has been scored, or why it was refused. */
  async outcomeOf(pair: Pair): Promise<Outcome<Report>> {
    const { context } = this.task;
    const held = this.held[pair.key];
    const report = held ? undefined : await storedReport(pair.key);
    return (
      held ??
      (report
        ? { ok: true, value: report }
        : context.api(EVALUATE_THREAD).score(await loadJob(context, pair)))
    );
  }

  /** Of what is held, only the refusals are worth keeping for the next setup. */
  forget({ systems }: Setup): void {
    this.current = null;
    this.setStopped(this.stopped.filter((file) => systems.some((ref) => ref.file === file)));
    this.held = Object.fromEntries(Object.entries(this.held).filter(([, outcome]) => !outcome?.ok));
  }

  cancel(): void {
    const { setup = EMPTY_SETUP, results = [] } = (this.task.progress && this.current) ?? {};
    const running = setup.systems.filter(({ isTokenizer }, i) => isTokenizer && results[i] === undefined);
    const added = running.map(({ file }) => file).filter((file) => !this.stopped.includes(file));
    this.setStopped([...this.stopped, ...added]);
    this.task.cancel();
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

  /** About outputs for one gold, given by system. `training` is the id of a stored file. */
  askAbout(systems: readonly Pick<Output, 'pair'>[][], training: string | null = null): Ask {
    return async (name, ...rest) => {
      const { context } = this.task;
      const [job, ...others] = await Promise.all(
        systems.flatMap((runs, i) =>
          runs.map(async ({ pair }) => ({ ...(await loadJob(context, pair as Pair)), runOf: String(i) })),
        ),
      );
      const file = training ? await context.load({ file: training, name: 'The training file' }) : undefined;
      return context
        .api(EVALUATE_THREAD)
        .query({ ...job, others, training: file }, name, rest) as Promise<never>;
    };
  }

  async characterBleu(pair: Pair): Promise<Bleu> {
    const { context } = this.task;
    return context.api(EVALUATE_THREAD).bleuOverCharacters(await loadJob(context, pair));
  }
}
