import { withPairing } from '../../engine/experiment/pairing.ts';
import { renamed, withFileRenamed, withFileReplaced, withoutFiles } from '../../engine/experiment/roles.ts';
import {
  EMPTY_SETUP,
  fileKey,
  type FileRef,
  fileRefsOf,
  goldsOf,
  experimentIdOf,
  type Setup,
} from '../../engine/experiment/setup.ts';
import { READ_OPTION_NAMES, type ReadOptions } from '../../engine/input/read-options.ts';
import { renameFile } from '../../engine/library/edits.ts';
import { withNameChanges } from '../../engine/library/name-changes.ts';
import type { Progress } from '../../engine/primitives/progress.ts';
import type { ScoringOptions } from '../../engine/scoring/options.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { whileWorking } from '../app/activity.ts';
import { route } from '../app/route.svelte.ts';
import { contextOf, throttled } from '../app/task.svelte.ts';
import { fileCache } from '../library/file-cache.ts';
import { library, type LibraryEvent } from '../library/library.svelte.ts';
import { findExperiment, lastSetup, showInAddress } from './address.ts';
import { EVALUATE_THREAD, Scoring } from './scoring.svelte.ts';

export type Status =
  | { status: 'empty' }
  | { status: 'working'; progress: Progress }
  | { status: 'stopped' }
  | { status: 'failed'; message: string }
  | { status: 'done' };

type Change = (setup: Setup, context: TaskContext) => Setup | Promise<Setup>;
type Cause = 'user' | 'address' | 'library' | 'start';

const OPENING: Progress = { stage: 'Opening', fraction: null };

/** What is on the first page. Every change goes through `change`, in order, and scoring follows the last. */
class Workspace {
  setup = $state.raw<Setup>(EMPTY_SETUP);
  /** Why the last change could not be made. The setup is then as it was. */
  problem = $state<string | null>(null);
  /** False until the stored workspace has been looked for. */
  ready = $state(false);
  readonly experimentId = $derived(experimentIdOf(this.setup));
  readonly scoring = new Scoring();

  private queue = Promise.resolve();
  private queued = $state(0);
  private progress = $state.raw(OPENING);
  private abort = new AbortController();

  get run(): Status {
    const { task } = this.scoring;
    const progress = this.queued > 0 ? this.progress : task.progress;

    if (progress) return { status: 'working', progress };
    if (task.error) return { status: 'failed', message: task.error.message };
    if (this.scoring.isDone(this.setup)) return { status: 'done' };
    return { status: this.experimentId ? 'stopped' : 'empty' };
  }

  /** The setup once the changes so far are made. */
  get settled(): Promise<Setup> {
    return this.queue.then(() => this.setup);
  }

  /** For the work that a change needs. `cancel` ends it. */
  get context(): TaskContext {
    return contextOf(
      this.abort.signal,
      throttled((progress) => (this.progress = progress)),
    );
  }

  change(next: Change, cause: Cause = 'user'): void {
    const { context } = this;
    this.scoring.stop();
    if (this.queued++ === 0) this.progress = OPENING;
    this.queue = whileWorking(this.queue.then(() => this.apply(next, cause, context)));
  }

  cancel(): void {
    this.abort.abort();
    this.abort = new AbortController();
    this.scoring.cancel();
  }

  /** Shows an experiment from another page, as one step in the history. */
  open(setup: Setup, view: Record<string, string | null> = {}): void {
    route.go('/', { run: experimentIdOf(setup), ...view });
    this.scoring.previous = null;
    this.change(() => setup);
  }

  setOptions(changes: ScoringOptions): void {
    this.change((setup) => ({ ...setup, options: { ...setup.options, ...changes } }));
  }

  /** Gives a file new settings. A new name is its name in the library and in every experiment. */
  changeFile(old: FileRef, name: string, options: ReadOptions): void {
    const unset = Object.fromEntries(READ_OPTION_NAMES.map((each) => [each, undefined]));
    const changed = { ...(name === old.name ? old : renamed(old, name)), ...unset, ...options };
    this.change(async (setup, { api, load }) => {
      if (fileKey(changed) !== fileKey(old) && !fileCache.isAbsent(old))
        fileCache.setText(changed, await api(EVALUATE_THREAD).describeFile(await load(changed)));
      return withFileReplaced(setup, old, changed);
    });
    if (name !== old.name) void library.change(renameFile(old, name));
  }

  clear(): void {
    this.change(() => EMPTY_SETUP);
  }

  retry(): void {
    this.scoring.setStopped([]);
    this.change((setup) => setup);
  }

  /** Opens the experiment that the address names, or else `first`: by default, what was last on the page. */
  start(first: Change = lastSetup): void {
    const id = route.get('run');
    this.change(id ? () => findExperiment(id) : first, 'start');
    library.listen((event) => this.followLibrary(event));
  }

  /** Follows Back, Forward and links. */
  followRoute(previousPath: string): void {
    const id = route.get('run');
    if (route.path !== '/') return;
    if (previousPath === '/') this.problem = null;
    if (id === this.experimentId) return;
    if (id) this.change(() => findExperiment(id), 'address');
    else if (previousPath === '/') this.change(() => EMPTY_SETUP, 'address');
    else route.set({ run: this.experimentId }, { replace: true });
  }

  /** What was deleted leaves the page, from where it would be stored again, and new names reach it. */
  private followLibrary({ deleted, renamed: renames, rewritten }: LibraryEvent): void {
    const followed = (setup: Setup): Setup => {
      const rest = withoutFiles(setup, ({ file }) => deleted.has(file));
      // The experiment was deleted, or Undo has given it a system back.
      const { workspace: stored = EMPTY_SETUP } = library.store.records;
      if (rest === setup && deleted.has(experimentIdOf(setup) ?? ''))
        return goldsOf(stored).some(({ file }) => file === setup.gold?.file) ? stored : EMPTY_SETUP;
      const named = rewritten.reduce((each, [before, after]) => withNameChanges(each, before, after), rest);
      return renames.reduce((each, [old, name]) => withFileRenamed(each, old, name), named);
    };
    if (followed(this.setup) !== this.setup) this.change(followed, 'library');
  }

  private async apply(next: Change, cause: Cause, context: TaskContext): Promise<void> {
    this.problem = null;
    try {
      context.signal.throwIfAborted();
      const changed = await next(this.setup, context);
      await Promise.all(fileRefsOf(changed).map((ref) => fileCache.loadIfKept(ref)));
      // What is stored opens as it was paired.
      const setup =
        cause === 'user' && changed !== this.setup ? withPairing(changed, fileCache.describe) : changed;
      context.signal.throwIfAborted();
      showInAddress(setup, this.setup, cause !== 'user');
      this.setup = setup;
    } catch (error) {
      if (!context.signal.aborted) this.problem = (error as Error).message;
      return;
    } finally {
      this.queued--;
      this.ready = true;
    }
    const { setup, scoring } = this;
    scoring.forget(setup);
    if (cause === 'address' || fileRefsOf(setup).length === 0) scoring.previous = null;
    // A page that starts empty has nothing to put in the place of what another one left.
    if (cause !== 'library' && !(cause === 'start' && setup === EMPTY_SETUP)) scoring.store(setup);
    if (!this.experimentId) void (cause === 'start' ? scoring.warmUp() : scoring.preload(setup.gold));
    else if (this.queued === 0) void scoring.score(setup, cause === 'start');
  }
}

export const workspace = new Workspace();
