import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Steps } from '../engine/experiment/runner.ts';
import { runSteps } from '../services/scoring/run-steps.ts';
import { Scratch } from './scratch.ts';
import { CommandError } from './usage.ts';

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** The threads of a comparison. The first two start at once, and load their code while the command loads its own. */
export class Threads {
  readonly scratch = new Scratch().removeAtExit();
  private readonly abort = new AbortController();
  private readonly workers = Array.from({ length: Math.min(2, availableParallelism()) }, () => this.start());

  /** Runs the steps on all cores. */
  async run<Result>(steps: Steps<Result>): Promise<Result> {
    // Node 20 optimises code so early that this costs small pairs more than it saves. Later versions lack the flag.
    if (process.versions.v8.startsWith('11.3.'))
      process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=500000');
    try {
      return await runSteps(steps, {
        threadCount: availableParallelism(),
        signal: this.abort.signal,
        onProgress: ({ stage }) => showProgress(stage),
        perform: async ({ task }, call, thread) => {
          const worker = (this.workers[thread] ??= this.start());
          worker.postMessage([task, call]);
          const [result] = await once(worker, 'message');
          return result;
        },
      });
    } finally {
      showProgress('');
      for (const worker of this.workers) void worker.terminate();
    }
  }

  /** A thread keeps the process alive only while an answer is awaited. */
  private start(): Worker {
    const script = new URL(/* @vite-ignore */ './compare-thread.js', import.meta.url);
    const worker = new Worker(script, { workerData: this.scratch.folder });
    worker.unref();
    return worker.on('error', (error) => this.abort.abort(new CommandError(error.message)));
  }
}
