import { Cancelled, Scorer, type Job, type Offered } from '../bridge/scorer.ts';
import type { Ask } from '../engine/analysis/questions.ts';
import type { Bleu } from '../engine/metrics/bleu.ts';
import type { Options } from '../engine/options.ts';
import type { Role } from '../engine/problems/notice.ts';
import type { OnProgress, Progress } from '../engine/progress.ts';
import { isNamedAsGold, withFiles } from '../engine/roles.ts';
import { EMPTY_SETUP, runIdOf, slotsOf, type Setup, type Slot } from '../engine/setup.ts';
import { loadRun, loadWorkspace, saveWorkspace } from '../storage/runs.ts';
import { whileWorking } from './activity.ts';
import { shelf } from './file-shelf.ts';
import { matchGold } from './match-gold.ts';
import { isStored, resultsOf, saveResults, type Result } from './results.ts';
import { route } from './route.svelte.ts';
import { fetchSample, type Sample } from './samples.ts';
import { SaveStatus, type Saving } from './save-status.svelte.ts';
import { throttled } from './throttle.ts';

export type { Offered };

export type Run =
  | { status: 'empty' }
  | { status: 'working'; progress: Progress }
  | { status: 'stopped' }
  | { status: 'failed'; message: string }
  | { status: 'done'; results: Result[] };

/** Larger files are not scored again unasked at start-up: they may be what brought the last tab down. */
const RESUMED_BYTES = 30e6;
/** A result waits this long for its files to be stored, so that a reload straight after it loses nothing. */
const SAVE_GRACE_MS = 250;

type Change = (setup: Setup, onProgress: OnProgress) => Setup | Promise<Setup>;

/** What is on the first page. Every change goes through `change`, in order, and scoring follows. */
class Workspace {
  setup = $state.raw<Setup>(EMPTY_SETUP);
  run = $state.raw<Run>({ status: 'empty' });
  /** Why the last change could not be made. The setup is then as it was. */
  problem = $state<string | null>(null);
  /** The stored gold that was last chosen for a dropped system. */
  matched = $state.raw<Slot | null>(null);
  /** False until the stored workspace has been looked for. */
  ready = $state(false);
  readonly runId = $derived(runIdOf(this.setup));

  private readonly scorer = new Scorer();
  private readonly saves = new SaveStatus();
  private queue = Promise.resolve();
  private waiting = 0;
  /** Set while systems are being scored, which any change makes pointless. */
  private scoring: AbortController | null = null;
  private abort = new AbortController();
  /** The runs of this visit, so that Back works without storage. */
  private readonly visited: Record<string, Setup> = Object.create(null);

  get saving(): Saving {
    return this.saves.current;
  }

  addFiles(files: Offered[] | Promise<Offered[]>, role?: Role): void {
    const refused = this.run.status === 'done' ? this.run.results.filter(({ outcome }) => !outcome.ok) : [];
    const opened = this.takeIn(files);
    this.change(async (current, onProgress) => {
      const added = await opened();
      // A file that was refused gives way to its mended version.
      const isMended = (slot: Slot): boolean =>
        role !== 'gold' &&
        refused.some(({ job }) => job.system.slot === slot) &&
        added.some(({ name }) => name === slot.name);
      const setup = { ...current, systems: current.systems.filter((slot) => !isMended(slot)) };
      const given = withFiles(setup, added, role);
      if (setup.gold || role === 'gold' || added.length === 0 || (!role && added.some(isNamedAsGold)))
        return given;
      const gold = await matchGold(added, this.scorer, onProgress);
      if (!gold) return given;
      this.matched = gold;
      return withFiles({ ...setup, gold }, added, 'system');
    });
  }

  trySample(sample: Sample): void {
    const opened = this.takeIn(fetchSample(sample));
    this.change(async () => {
      const [gold = null, ...systems] = await opened();
      return { ...EMPTY_SETUP, gold, systems };
    });
  }

  /** Shows a run from another page, as one step in the history. */
  open(setup: Setup, tab: string | null): void {
    route.go('/', { run: runIdOf(setup), tab });
    this.change(() => setup);
  }

  setOptions(changes: Options): void {
    this.change((setup) => ({ ...setup, options: { ...setup.options, ...changes } }));
  }

  clear(): void {
    this.change(() => EMPTY_SETUP);
  }

  retry(): void {
    this.change((setup) => setup);
  }

  cancel(): void {
    this.abort.abort(new Cancelled());
    this.abort = new AbortController();
    this.stopScoring();
    this.scorer.cancel();
  }

  /** `training` is the id of a stored file. */
  askAbout(job: Job, training: string | null = null): Ask {
    return async (question, ...rest) => {
      const slot = training ? { file: training, name: 'The training file' } : null;
      if (slot) await shelf.require([slot]);
      return this.scorer.run(
        'ask',
        slot ? { ...job, training: shelf.loaded(slot) } : job,
        question,
        rest,
      ) as Promise<never>;
    };
  }

  characterBleu(job: Job): Promise<Bleu> {
    return this.scorer.run('bleuOverCharacters', job);
  }

  /** Opens the run that the address names, or else what was last on the page. */
  start(): void {
    const id = route.get('run');
    this.change(
      async () => (id ? this.findRun(id) : ((await loadWorkspace().catch(() => undefined)) ?? EMPTY_SETUP)),
      'start',
    );
  }

  /** Follows Back, Forward and links. */
  followRoute(previousPath: string): void {
    const id = route.get('run');
    if (route.path !== '/' || id === this.runId) return;
    if (id) this.change(() => this.findRun(id), 'address');
    else if (previousPath === '/') this.change(() => EMPTY_SETUP, 'address');
    else route.set({ run: this.runId }, { replace: true });
  }

  change(next: Change, cause: 'user' | 'address' | 'start' = 'user'): void {
    this.stopScoring();
    const { signal } = this.abort;
    const onProgress = this.progressUntil(signal);
    this.waiting++;
    this.queue = this.queue.then(async () => {
      const before = this.run;
      this.problem = null;
      this.run = { status: 'working', progress: { stage: 'Opening', fraction: null } };
      try {
        signal.throwIfAborted();
        const setup = await next(this.setup, onProgress);
        await shelf.require(slotsOf(setup));
        signal.throwIfAborted();
        this.adopt(setup, cause !== 'user');
      } catch (error) {
        if (!(error instanceof Cancelled)) this.problem = (error as Error).message;
        this.run = before.status === 'working' ? { status: this.runId ? 'stopped' : 'empty' } : before;
        return;
      } finally {
        this.waiting--;
        this.ready = true;
      }
      await this.score(onProgress, cause === 'start');
    });
    void whileWorking(this.queue);
  }

  /** Starts the worker and has it compile its code, so that the first files need not wait for that. */
  async warmUp(): Promise<void> {
    await this.queue;
    if (this.waiting === 0 && !this.runId) await this.scorer.run('warmUp').catch(() => {});
  }

  private stopScoring(): void {
    if (!this.scoring) return;
    this.scoring.abort(new Cancelled());
    this.scoring = null;
    this.scorer.cancel();
  }

  private progressUntil(signal: AbortSignal): OnProgress {
    return throttled((progress) => {
      if (!signal.aborted && this.run.status === 'working') this.run = { status: 'working', progress };
    });
  }

  /** Starts to open files at once, beside any earlier ones. A change collects them when its turn comes. */
  private takeIn(offered: Offered[] | Promise<Offered[]>): () => Promise<Slot[]> {
    const { signal } = this.abort;
    const intake = Promise.resolve(offered).then((files) => {
      signal.throwIfAborted();
      return this.scorer.run('intake', files, this.progressUntil(signal), true);
    });
    intake.catch(() => {});
    return async () => {
      const { files, problems } = await intake;
      this.problem = problems.join(' ') || null;
      return files.map((file) => shelf.add(file));
    };
  }

  private async findRun(id: string): Promise<Setup> {
    const found =
      this.visited[id] ??
      (await loadRun(id).catch(() => undefined)) ??
      (await loadWorkspace().catch(() => undefined));
    if (!found || ('id' in found ? found.id : runIdOf(found)) !== id)
      throw new Error('This run is not stored in this browser. Runs stay on the device that scored them.');
    return { gold: found.gold, systems: found.systems, options: found.options };
  }

  private adopt(setup: Setup, replace: boolean): void {
    const known = this.setup.systems;
    this.setup = setup;
    const { runId } = this;
    if (runId) this.visited[runId] = setup;
    if (route.path !== '/' || route.get('run') === runId) return;
    const kept = (key: string): string | null => runId && route.get(key);
    // A system that has just been added, or whose settings changed, is the one to show.
    const fresh =
      known.length > 0 && !replace ? setup.systems.findIndex((slot) => !known.includes(slot)) : -1;
    route.go(
      '/',
      { run: runId, tab: kept('tab'), system: fresh < 0 ? kept('system') : fresh > 0 ? fresh + 1 : null },
      { replace },
    );
  }

  private async score(onProgress: OnProgress, resuming: boolean): Promise<void> {
    const { setup } = this;
    const files = shelf.filesOf(setup);
    const stored = saveWorkspace(setup, files);
    const graced = Promise.race([
      this.saves.track(stored),
      new Promise((resolve) => setTimeout(resolve, SAVE_GRACE_MS)),
    ]);
    if (setup.gold && !this.runId) this.scorer.run('prepare', shelf.loaded(setup.gold)).catch(() => {});
    if (this.waiting > 0) return;
    if (!this.runId) {
      this.run = { status: 'empty' };
      return;
    }
    const { signal } = (this.scoring = new AbortController());
    try {
      if (resuming && files.some(({ blob }) => blob.size > RESUMED_BYTES) && !(await isStored(setup)))
        throw new Cancelled();
      const results = await resultsOf(setup, this.scorer, onProgress, signal);
      this.scoring = null;
      void this.saves.track(
        saveResults(setup, results).then(() => stored.catch(() => saveWorkspace(setup, files))),
      );
      await graced;
      this.run = { status: 'done', results };
    } catch (error) {
      this.scoring = null;
      this.run =
        error instanceof Cancelled
          ? { status: 'stopped' }
          : { status: 'failed', message: (error as Error).message };
    }
  }
}

export const workspace = new Workspace();
