import { proxy, wrap, type Remote } from 'comlink';

export type ArgumentsOf<F> = F extends (...args: infer Arguments) => unknown ? Arguments : never;
export type ResultOf<F> = F extends (...args: never) => infer Result ? Awaited<Result> : never;

/** The rejection of every call that was pending when its worker was cancelled. */
export class Cancelled extends Error {
  constructor() {
    super('The work was cancelled.');
  }
}

/**
 * Starts a worker on demand and cancels by terminating it. Comlink leaves calls to a dead worker
 * pending for ever, so this rejects them.
 */
export class WorkerBridge<Api> {
  private running: { worker: Worker; api: Remote<Api> } | null = null;
  private readonly pending = new Set<(error: Error) => void>();

  constructor(private readonly spawn: () => Worker) {}

  /** Calls one of the worker's functions. An argument that is a function is called back on the page. */
  run<Name extends keyof Api>(name: Name, ...args: ArgumentsOf<Api[Name]>): Promise<ResultOf<Api[Name]>> {
    const sent = args.map((each: unknown) => (typeof each === 'function' ? proxy(each) : each));
    return new Promise((resolve, reject) => {
      const { api } = (this.running ??= this.start());
      const call = (api as Record<Name, (...args: unknown[]) => Promise<never>>)[name];
      this.pending.add(reject);
      call(...sent)
        .then(resolve, reject)
        .finally(() => this.pending.delete(reject));
    });
  }

  cancel(): void {
    this.stop(new Cancelled());
  }

  private start(): { worker: Worker; api: Remote<Api> } {
    const worker = this.spawn();
    const fail = (event: Event): void => {
      const cause = event instanceof ErrorEvent ? event.message : 'its script could not be loaded';
      if (this.running?.worker === worker) this.stop(new Error(`The background worker stopped: ${cause}.`));
    };
    worker.addEventListener('error', fail);
    worker.addEventListener('messageerror', fail);
    return { worker, api: wrap<Api>(worker) };
  }

  private stop(reason: Error): void {
    this.running?.worker.terminate();
    this.running = null;
    for (const reject of this.pending) reject(reason);
    this.pending.clear();
  }
}
