import type { PacksApi } from '../../workers/packs/api.ts';
import { WorkerBridge, type ArgumentsOf, type ResultOf } from './worker-bridge.ts';

export type * from '../../workers/packs/protocol.ts';

/** Calls one function in a worker of its own, which ends with the call or the signal. */
export async function runPacks<Name extends keyof PacksApi>(
  signal: AbortSignal,
  name: Name,
  ...args: ArgumentsOf<PacksApi[Name]>
): Promise<ResultOf<PacksApi[Name]>> {
  signal.throwIfAborted();
  const bridge = new WorkerBridge<PacksApi>(
    () => new Worker(new URL('../../workers/packs.ts', import.meta.url), { type: 'module' }),
  );
  const stop = (): void => bridge.cancel();
  signal.addEventListener('abort', stop);
  try {
    return await bridge.run(name, ...args);
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
  }
}
