import type { FileRef, Pair } from '../engine/experiment/setup.ts';
import type { OnProgress } from '../engine/primitives/progress.ts';
import type { FileWithBlob, ScoringJob } from './files.ts';

type Api = typeof import('./api.ts');

export type RemoteApi = {
  [Name in keyof Api]: (...args: Parameters<Api[Name]>) => Promise<Awaited<ReturnType<Api[Name]>>>;
};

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
  { gold, system, options, peers = [] }: Pair,
): Promise<ScoringJob> {
  return {
    gold: await load(gold),
    system: await load(system),
    options,
    peers: await Promise.all(peers.map((ref) => load(ref))),
  };
}
