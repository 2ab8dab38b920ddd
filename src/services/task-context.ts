import { optionsFor, type FileRef } from '../engine/experiment/setup.ts';
import type { OnProgress } from '../engine/primitives/progress.ts';
import type { ScoringOptions } from '../engine/scoring/options.ts';
import type { RemoteApi } from './api.ts';
import type { FileWithBlob, ScoringJob } from './files.ts';

/** What a service that directs other threads needs from its host: the page, or a test. */
export interface TaskContext {
  signal: AbortSignal;
  onProgress: OnProgress;
  /** The services on another thread. Calls that name the same thread share its caches. */
  api(thread?: string, signal?: AbortSignal): RemoteApi;
  /** How many threads are worth using at once. */
  threadCount: number;
  /** Rejects if the file is no longer there. */
  load(ref: FileRef): Promise<FileWithBlob>;
}

export async function loadJob(
  { load }: TaskContext,
  gold: FileRef,
  system: FileRef,
  options: ScoringOptions = {},
): Promise<ScoringJob> {
  return { gold: await load(gold), system: await load(system), options: optionsFor(system, options) };
}

/**
 * Runs `work` on every item, on all threads. A thread takes a whole group while groups are plenty, so
 * that items which share a gold file share its parse.
 */
export async function inParallel<T>(
  groups: readonly (readonly T[])[],
  { api, threadCount, signal }: TaskContext,
  work: (item: T, api: RemoteApi) => Promise<void>,
): Promise<void> {
  const queues = groups.map((group) => [...group]);
  const unclaimed = [...queues];
  const drain = async (_: unknown, thread: number): Promise<void> => {
    for (let queue; (queue = unclaimed.shift() ?? queues.find(({ length }) => length > 0));)
      for (let item; (item = queue.shift()) !== undefined;) {
        signal.throwIfAborted();
        await work(item, api(`parallel ${thread}`));
      }
  };
  await Promise.all(Array.from({ length: threadCount }, drain));
}
