import { proxy, wrap } from 'comlink';
import Scorer from '../../workers/scorer.ts?worker';
import { handedOver } from '../../workers/handed-over.ts';
import type { RemoteApi } from '../services/task-context.ts';

/** A worker holds parsed files, which take a moment to read again, so it outlasts a pause but not a break. */
const IDLE_MS = 5 * 60_000;

/** At least two, so that one worker can run while another waits for a file. */
export const THREAD_COUNT = Math.max(2, Math.min(4, navigator.hardwareConcurrency || 2));

/** The window's event for a worker whose script is not there. */
export const WORKER_MISSING = 'goldlens:worker-missing';

interface Call {
  name: string;
  args: unknown[];
  thread: string | undefined;
  signal: AbortSignal;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

const workers = new Set<PooledWorker>();

/** Comlink leaves the calls to a dead worker pending for ever, so this settles them. */
class PooledWorker {
  /** The name that calls know it by, once one has given it a name. */
  thread: string | undefined;
  readonly calls = new Set<Call>();
  private readonly worker = new Scorer();
  private readonly remote = wrap<Record<string, (...args: unknown[]) => unknown>>(this.worker);
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    workers.add(this);
    const fail = (event: Event): void => {
      const cause = event instanceof ErrorEvent ? event.message : 'its script could not be loaded';
      if (event.type === 'error' && !(event instanceof ErrorEvent)) dispatchEvent(new Event(WORKER_MISSING));
      for (const call of this.end()) call.reject(new Error(`The background worker stopped: ${cause}.`));
    };
    this.worker.addEventListener('error', fail);
    this.worker.addEventListener('messageerror', fail);
  }

  run(call: Call): void {
    this.thread = call.thread;
    clearTimeout(this.idleTimer);
    this.calls.add(call);
    // Only terminating stops a worker. Its other calls carry all that they need, so they start again in a new one.
    const cancel = (): void => {
      if (this.calls.has(call)) this.end().forEach(dispatch);
    };
    call.signal.addEventListener('abort', cancel);
    this.remote[call.name](
      ...call.args.map((each) => (typeof each === 'function' ? proxy(each) : handedOver(each))),
    )
      .finally(() => {
        call.signal.removeEventListener('abort', cancel);
        this.calls.delete(call);
        if (this.calls.size === 0) this.idleTimer = setTimeout(() => this.end(), IDLE_MS);
      })
      .then(call.resolve, call.reject);
  }

  /** Gives the calls that were under way. */
  end(): Call[] {
    workers.delete(this);
    this.worker.terminate();
    const calls = [...this.calls];
    this.calls.clear();
    return calls;
  }
}

export function endIdleWorkers(): void {
  for (const worker of workers) if (worker.calls.size === 0) worker.end();
}

function dispatch(call: Call): void {
  if (call.signal.aborted) return call.reject(call.signal.reason);
  const named = call.thread ? [...workers].find(({ thread }) => thread === call.thread) : undefined;
  const spare = [...workers].find(({ thread, calls }) => !thread && calls.size === 0);
  (named ?? spare ?? new PooledWorker()).run(call);
}

/**
 * The services in a worker, which starts on demand. Calls that name the same thread go to one worker and
 * share its caches; any other call gets a worker to itself. An argument that is a function is called back here.
 */
export function workerApi(signal: AbortSignal, thread?: string): RemoteApi {
  const method =
    (name: string) =>
    (...args: unknown[]) =>
      new Promise((resolve, reject) => dispatch({ name, args, thread, signal, resolve, reject }));
  return new Proxy({} as RemoteApi, { get: (_, name: string) => method(name) });
}
