/**
 * Runs `work` on every item, on all threads. A thread takes a whole group while groups are plenty, so
 * that items which share a gold file share its parse.
 */
export async function inParallel<T, Api>(
  groups: readonly (readonly T[])[],
  { api, threadCount, signal }: { api: (thread: string) => Api; threadCount: number; signal: AbortSignal },
  work: (item: T, api: Api) => Promise<void>,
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
