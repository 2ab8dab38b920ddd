import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Batch, Steps } from '../engine/experiment/compare-files.ts';
import { inParallel } from '../services/in-parallel.ts';
import { Scratch } from './scratch.ts';
import { CommandError } from './usage.ts';

/** Runs the steps of a comparison on all cores. */
export class Threads {
  readonly scratch = new Scratch().removeAtExit();
  private readonly workers = new Map<string, Worker>();

  async run<Result>(steps: Steps<Result>): Promise<Result> {
    try {
      let step = steps.next(new Map());
      while (!step.done) step = steps.next(await this.runBatch(step.value));
      return step.value;
    } finally {
      showProgress('');
      for (const worker of this.workers.values()) void worker.terminate();
    }
  }

  private async runBatch({ stage, task, groups }: Batch): Promise<Map<object, unknown>> {
    const results = new Map<object, unknown>();
    const total = groups.flat().length;
    const abort = new AbortController();
    const context = {
      api: (name: string) => this.worker(name),
      threadCount: availableParallelism(),
      signal: abort.signal,
    };
    await inParallel(groups, context, async (call, worker) => {
      showProgress(`${stage}: ${results.size} of ${total}`);
      worker.postMessage([task, call]);
      const [result] = await once(worker, 'message').catch((error: Error) => {
        abort.abort();
        throw new CommandError(error.message);
      });
      results.set(call, result);
    });
    return results;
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
