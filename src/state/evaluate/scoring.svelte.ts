import { EMPTY_SETUP, type FileRef, type Setup } from '../../engine/experiment/setup.ts';
import type { Bleu } from '../../engine/scoring/metrics/bleu.ts';
import type { ScoringJob } from '../../services/files.ts';
import type { Ask } from '../../services/scoring/queries.ts';
import { Task } from '../app/task.svelte.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';
import { EVALUATE_THREAD, isStored, resultsOf, saveResults, type Result } from './results.ts';

/** Larger files are not scored again unasked at start-up: they may be what brought the last tab down. */
const RESUMED_BYTES = 30e6;
/** A result waits this long for its files to be stored, so that a reload straight after it loses nothing. */
const SAVE_GRACE_MS = 250;

/** Stores and scores a setup, and answers the views' questions about its results. */
export class Scoring {
  readonly task = new Task();

  private done = $state.raw<{ setup: Setup; results: Result[] } | null>(null);
  private stored: Promise<void> = Promise.resolve();

  /** Null until this very setup has been scored. */
  resultsFor(setup: Setup): Result[] | null {
    return this.done?.setup === setup ? this.done.results : null;
  }

  /** Remembers what is on the first page, complete or not. */
  store(setup: Setup): void {
    const isKnown = JSON.stringify(setup) === JSON.stringify(library.store.records.workspace ?? EMPTY_SETUP);
    if (!isKnown)
      this.stored = library.change((records) => ({ ...records, workspace: setup }), fileCache.filesOf(setup));
  }

  async score(setup: Setup, isResumed: boolean): Promise<void> {
    const files = fileCache.filesOf(setup);
    const graced = Promise.race([this.stored, new Promise((resolve) => setTimeout(resolve, SAVE_GRACE_MS))]);
    await this.task.run('Opening', async (context) => {
      if (isResumed && files.some(({ blob }) => blob.size > RESUMED_BYTES) && !(await isStored(setup)))
        return;
      const results = await resultsOf(setup, context);
      context.signal.throwIfAborted();
      void saveResults(setup, results);
      await graced;
      if (!context.signal.aborted) this.done = { setup, results };
    });
  }

  /** Results hold their files. */
  forget(): void {
    this.done = null;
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
      await api(EVALUATE_THREAD)
        .preloadGold(await load(gold))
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
