import { THREAD_COUNT, workerApi } from '../../bridge/worker-pool.ts';
import type { OnProgress, Progress } from '../../engine/primitives/progress.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { fileCache } from '../library/file-cache.ts';
import { whileWorking } from './activity.ts';

/** Each update repaints the page, on a core that the work could use. */
const PAUSE_MS = 250;

/** Passes on the first update at once, and then the latest after each pause. */
export function throttled(onProgress: OnProgress): OnProgress {
  let pausing = false;
  let latest: Progress | null = null;
  const pass = (): void => {
    pausing = latest !== null;
    if (!latest) return;
    onProgress(latest);
    latest = null;
    setTimeout(pass, PAUSE_MS);
  };
  return (progress) => {
    latest = progress;
    if (!pausing) pass();
  };
}

/** A context for work that has no progress to show, or shows it elsewhere. */
export function contextOf(
  signal = new AbortController().signal,
  onProgress: OnProgress = () => {},
): TaskContext {
  return {
    signal,
    onProgress,
    api: (thread, until = signal) => workerApi(until, thread),
    threadCount: THREAD_COUNT,
    load: (ref) => fileCache.load(ref),
  };
}

/** One piece of work that the user started: its progress while it runs, and its message if it fails. */
export class Task {
  progress = $state.raw<Progress | null>(null);
  error = $state.raw<Error | null>(null);
  private abort = new AbortController();

  /** For work beside the task's own, which `cancel` ends too. */
  get context(): TaskContext {
    return contextOf(this.abort.signal);
  }

  /** Takes the place of work that is still running. Gives undefined if the work failed or was cancelled. */
  async run<T>(stage: string, work: (context: TaskContext) => Promise<T>): Promise<T | undefined> {
    if (this.progress) this.cancel();
    const { signal } = this.abort;
    let ended = false;
    this.error = null;
    this.progress = { stage, fraction: null };
    try {
      const onProgress = throttled((progress) => !ended && !signal.aborted && (this.progress = progress));
      const result = await whileWorking(work(contextOf(signal, onProgress)));
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted) this.error = error as Error;
      return undefined;
    } finally {
      ended = true;
      if (!signal.aborted) this.progress = null;
    }
  }

  cancel(): void {
    this.abort.abort(new Error('The work was cancelled.'));
    this.abort = new AbortController();
    this.progress = null;
  }
}
