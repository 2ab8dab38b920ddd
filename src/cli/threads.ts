import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Steps } from '../engine/experiment/runner.ts';
import { runSteps } from '../services/scoring/run-steps.ts';
import type { Scratch } from './scratch.ts';
import { CommandError } from './usage.ts';

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** Runs the steps of a comparison on all cores. */
export async function runOnThreads<Result>(steps: Steps<Result>, { folder }: Scratch): Promise<Result> {
  const script = new URL(/* @vite-ignore */ './compare-thread.js', import.meta.url);
  const workers: Record<string, Worker> = {};
  const abort = new AbortController();
  try {
    return await runSteps(steps, {
      threadCount: availableParallelism(),
      signal: abort.signal,
      onProgress: ({ stage }) => showProgress(stage),
      async perform({ task }, call, thread) {
        const worker = (workers[thread] ??= new Worker(script, { workerData: folder }));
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
    for (const worker of Object.values(workers)) void worker.terminate();
  }
}
