import { Scorer } from './scorer.ts';

const MAX_WORKERS = 4;

/** Several scoring workers that share a list of jobs. */
export class Pool {
  private readonly scorers = Array.from(
    { length: Math.max(2, Math.min(MAX_WORKERS, navigator.hardwareConcurrency || 2)) },
    () => new Scorer(),
  );

  /** For a single call. */
  get first(): Scorer {
    return this.scorers[0];
  }

  /**
   * Runs `work` on every item. A worker takes a whole group at a time while groups are plenty, so
   * that items which share a gold file share its parse.
   */
  async forEach<T>(
    groups: readonly (readonly T[])[],
    work: (item: T, scorer: Scorer) => Promise<void>,
    signal: AbortSignal,
  ): Promise<void> {
    const queues = groups.map((group) => [...group]);
    let unclaimed = 0;
    const drain = async (scorer: Scorer): Promise<void> => {
      for (let queue; (queue = queues[unclaimed++] ?? queues.find((each) => each.length > 0));) {
        for (let item; (item = queue.shift()) !== undefined;) {
          signal.throwIfAborted();
          await work(item, scorer);
        }
      }
    };
    await Promise.all(this.scorers.map(drain));
  }

  cancel(): void {
    for (const scorer of this.scorers) scorer.cancel();
  }
}
