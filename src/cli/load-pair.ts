import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { prepareGold } from '../engine/prepare-gold.ts';
import { loadCorpus, type Loaded, type LoadRequest } from './load-corpus.ts';
import { sizeOf } from './read-file.ts';
import { CommandError } from './usage.ts';

/** Below this, starting a thread costs more than it saves. */
const THREAD_BYTES = 8e6;

function loadInThread(request: LoadRequest): Promise<Loaded> {
  const worker = new Worker(new URL(/* @vite-ignore */ './reader-thread.js', import.meta.url), {
    workerData: request,
  });
  return new Promise((resolve, reject) => {
    worker.on('message', resolve).on('error', (error) => reject(new CommandError(error.message)));
  });
}

/** The other thread starts later, so there is time for this. */
function loadAndPrepare(gold: LoadRequest): Loaded {
  const loaded = loadCorpus(gold);
  if (loaded.ok) prepareGold(loaded.value.corpus);
  return loaded;
}

/** Reads two large files at the same time. */
export async function loadPair(gold: LoadRequest, system: LoadRequest): Promise<[Loaded, Loaded]> {
  if (Math.min(sizeOf(gold.path), sizeOf(system.path)) < THREAD_BYTES || availableParallelism() < 2)
    return [loadCorpus(gold), loadCorpus(system)];
  const elsewhere = loadInThread(system);
  return Promise.all([Promise.resolve(gold).then(loadAndPrepare), elsewhere]);
}
