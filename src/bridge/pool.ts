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
   * that items which share a gold file share its parse. It starts with those whose first item it `holds`.
   */
  async forEach<T>(
    groups: readonly (readonly T[])[],
    work: (item: T, scorer: Scorer) => Promise<void>,
    signal: AbortSignal,
    holds: (scorer: Scorer, item: T) => boolean = () => false,
  ): Promise<void> {
    const queues = groups.filter((group) => group.length > 0).map((group) => [...group]);
    const unclaimed = [...queues];
    const claim = (scorer: Scorer): T[] | undefined => {
      const own = unclaimed.findIndex(([first]) => holds(scorer, first));
      return unclaimed.splice(Math.max(0, own), 1).at(0) ?? queues.find((queue) => queue.length > 0);
    };
    const drain = async (scorer: Scorer): Promise<void> => {
      for (let queue; (queue = claim(scorer));) {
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
