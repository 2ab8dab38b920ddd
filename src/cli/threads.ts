import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Steps } from '../engine/experiment/runner.ts';
import { runSteps } from '../services/scoring/run-steps.ts';
import { Scratch } from './scratch.ts';
import { CommandError } from './usage.ts';

/** Runs the steps of a comparison on all cores. */
export class Threads {
  readonly scratch = new Scratch().removeAtExit();
  private readonly workers = new Map<string, Worker>();

  async run<Result>(steps: Steps<Result>): Promise<Result> {
    const abort = new AbortController();
    try {
      return await runSteps(steps, {
        threadCount: availableParallelism(),
        signal: abort.signal,
        onProgress: ({ stage }) => showProgress(stage),
        perform: async ({ task }, call, thread) => {
          const worker = this.worker(thread);
          worker.postMessage([task, call]);
          const [result] = await once(worker, 'message').catch((error: Error) => {
            abort.abort(new CommandError(error.message));
            throw error;
          });
          return result;
        },
      });
    } finally {
      showProgress('');
      for (const worker of this.workers.values()) void worker.terminate();
    }
  }

  private worker(name: string): Worker {
    const worker =
      this.workers.get(name) ??
      new Worker(new URL(/* @vite-ignore */ './compare-thread.js', import.meta.url), {
        workerData: this.scratch.folder,
      });
    this.workers.set(name, worker);
    return worker;
  }
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
