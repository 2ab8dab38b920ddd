import { proxy } from 'comlink';
import type { PacksApi } from '../../workers/packs/api.ts';
import { WorkerBridge } from './worker-bridge.ts';

export type * from '../../workers/packs/protocol.ts';

/** Calls one function in a worker of its own, which ends with the call or the signal. */
export async function runPacks<Name extends keyof PacksApi>(
  signal: AbortSignal,
  name: Name,
  ...args: Parameters<PacksApi[Name]>
): Promise<Awaited<ReturnType<PacksApi[Name]>>> {
  signal.throwIfAborted();
  const bridge = new WorkerBridge<PacksApi>(
    () => new Worker(new URL('../../workers/packs.ts', import.meta.url), { type: 'module' }),
  );
  const stop = (): void => bridge.cancel();
  signal.addEventListener('abort', stop);
  const sent = args.map((each: unknown) => (typeof each === 'function' ? proxy(each) : each));
  try {
    return await bridge.call((api) =>
      (api[name] as unknown as (...args: unknown[]) => Promise<never>)(...sent),
    );
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
  }
}
