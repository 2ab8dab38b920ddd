import { Cancelled } from '../bridge/scorer.ts';
import type { OnProgress, Progress } from '../engine/progress.ts';
import { whileWorking } from './activity.ts';
import { throttled } from './throttle.ts';

/** One piece of work that the user started: its progress while it runs, and its message if it fails. */
export class Task {
  progress = $state.raw<Progress | null>(null);
  error = $state.raw<Error | null>(null);
  private abort = new AbortController();

  constructor(private readonly onCancel: () => void = () => {}) {}

  /** Gives undefined if the work failed or was cancelled. */
  async run<T>(
    stage: string,
    work: (onProgress: OnProgress, signal: AbortSignal) => Promise<T>,
  ): Promise<T | undefined> {
    if (this.progress) this.cancel();
    const { signal } = (this.abort = new AbortController());
    let ended = false;
    this.error = null;
    this.progress = { stage, fraction: null };
    try {
      const result = await whileWorking(
        work(
          throttled((progress) => !ended && !signal.aborted && (this.progress = progress)),
          signal,
        ),
      );
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted && !(error instanceof Cancelled)) this.error = error as Error;
      return undefined;
    } finally {
      ended = true;
      if (!signal.aborted) this.progress = null;
    }
  }

  cancel(): void {
    this.abort.abort(new Cancelled());
    this.progress = null;
    this.onCancel();
  }
}
