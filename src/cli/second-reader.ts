import { once } from 'node:events';
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { OWN_THREAD_BYTES } from '../engine/problems/limits.ts';
import type { LoadedCorpus, LoadRequest } from './load-corpus.ts';
import { CommandError } from './usage.ts';

export type SecondReader = (request: LoadRequest) => Promise<LoadedCorpus>;

function isLarge(path: string): boolean {
  try {
    return statSync(path).size > OWN_THREAD_BYTES;
  } catch {
    return false;
  }
}

/** Starts a thread if the arguments name two large files. It loads its code while the command loads its own. */
export function secondReaderFor(args: readonly string[]): SecondReader | undefined {
  if (args.filter(isLarge).length < 2 || availableParallelism() < 2) return undefined;
  const worker = new Worker(new URL(/* @vite-ignore */ './reader-thread.js', import.meta.url));
  worker.unref();
  return async (request) => {
    worker.postMessage(request);
    const [loaded] = await once(worker, 'message').catch(({ message }: Error) => {
      throw new CommandError(message);
    });
    return loaded;
  };
}
