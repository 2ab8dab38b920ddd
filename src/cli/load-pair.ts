import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { prepareGold } from '../engine/scoring/prepare-gold.ts';
import { needsSecondThread } from '../services/import/read-input.ts';
import { loadCorpus, type LoadedCorpus, type LoadRequest } from './load-corpus.ts';
import { sizeOf } from './read-file.ts';
import { CommandError } from './usage.ts';

function loadInThread(request: LoadRequest): Promise<LoadedCorpus> {
  const worker = new Worker(new URL(/* @vite-ignore */ './reader-thread.js', import.meta.url), {
    workerData: request,
  });
  return new Promise((resolve, reject) => {
    worker.on('message', resolve).on('error', (error) => reject(new CommandError(error.message)));
  });
}

/** The other thread starts later, so there is time for this. */
async function loadAndPrepare(gold: LoadRequest): Promise<LoadedCorpus> {
  const loaded = await loadCorpus(gold);
  if (loaded.ok) prepareGold(loaded.value.corpus);
  return loaded;
}

/** Reads two large files at the same time. */
export async function loadPair(
  gold: LoadRequest,
  system: LoadRequest,
): Promise<[LoadedCorpus, LoadedCorpus]> {
  if (!needsSecondThread(Math.min(sizeOf(gold.path), sizeOf(system.path))) || availableParallelism() < 2)
    return [await loadCorpus(gold), await loadCorpus(system)];
  const elsewhere = loadInThread(system);
  return Promise.all([loadAndPrepare(gold), elsewhere]);
}
