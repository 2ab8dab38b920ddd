import { proxy } from 'comlink';
import type { ScorerApi } from '../../workers/scorer-api.ts';
import { WorkerBridge } from './worker-bridge.ts';

export type * from '../../workers/protocol.ts';
export { Cancelled } from './worker-bridge.ts';

/** The page's view of one scoring worker. Cancelling one leaves the others alone. */
export class Scorer {
  private readonly bridge = new WorkerBridge<ScorerApi>(
    () => new Worker(new URL('../../workers/scorer.ts', import.meta.url), { type: 'module' }),
  );

  /** Calls one of the worker's functions. An argument that is a function is called back on the page. */
  run<Name extends keyof ScorerApi>(
    name: Name,
    ...args: Parameters<ScorerApi[Name]>
  ): Promise<Awaited<ReturnType<ScorerApi[Name]>>> {
    const sent = args.map((each: unknown) => (typeof each === 'function' ? proxy(each) : each));
    return this.bridge.call((api) =>
      (api[name] as unknown as (...args: unknown[]) => Promise<never>)(...sent),
    );
  }

  cancel(): void {
    this.bridge.cancel();
  }
}
