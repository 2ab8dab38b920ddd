import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { ReadOptions } from '../engine/input/read-options.ts';
import { provedTokenizer } from '../engine/input/tokenizer-files.ts';
import type { Role } from '../engine/problems/notice.ts';
import { attempt, both, type Outcome } from '../engine/problems/refusal.ts';
import { type Evaluation, prepareGold } from '../engine/scoring/evaluation.ts';
import type { ScoringOptions } from '../engine/scoring/options.ts';
import { evaluateTokenizer } from '../engine/scoring/subwords/evaluate.ts';
import { OWN_THREAD_BYTES } from '../engine/problems/limits.ts';
import { readTogether } from '../services/import/read-input.ts';
import { evaluateRead } from '../services/scoring/corpora.ts';
import { readTokenizer } from '../services/scoring/tokenizers.ts';
import { loadCorpus, type LoadedCorpus, type LoadRequest } from './load-corpus.ts';
import { sizeOf, sourceAt } from './read-file.ts';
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
  if (Math.min(sizeOf(gold.path), sizeOf(system.path)) <= OWN_THREAD_BYTES || availableParallelism() < 2)
    return [await loadCorpus(gold), await loadCorpus(system)];
  const elsewhere = loadInThread(system);
  return Promise.all([loadAndPrepare(gold), elsewhere]);
}

/** Scores two files that were each read by itself, once each has been read in the light of the other. */
export async function scorePair(
  alone: [LoadedCorpus, LoadedCorpus],
  paths: Record<Role, string>,
  readings: Record<Role, ReadOptions>,
  options: ScoringOptions,
): Promise<Outcome<Evaluation>> {
  if (provedTokenizer(alone[1])) {
    const tokenizer = await readTokenizer(sourceAt(paths.system));
    return attempt(() => evaluateTokenizer(...both(alone[0], tokenizer), options));
  }
  const read = await readTogether(alone, (role) => ({ ...readings[role], ...sourceAt(paths[role]) }));
  return evaluateRead(...read, options);
}
