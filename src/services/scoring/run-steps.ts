import type { Batch, Steps } from '../../engine/experiment/runner.ts';
import { integer } from '../../engine/primitives/numbers.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';

/** Where an experiment's steps run: the app's workers, or the command's threads. */
export interface Host {
  threadCount: number;
  signal: AbortSignal;
  onProgress: OnProgress;
  perform(batch: Batch, call: unknown, thread: number): Promise<unknown>;
}

/**
 * A thread takes a whole group while groups are plenty, so that calls which share a gold file share its parse.
 * A call that fails stops no other.
 */
async function runBatch(batch: Batch, { threadCount, signal, onProgress, perform }: Host): Promise<void> {
  const queues = batch.groups.map((group) => [...group]);
  const [unclaimed, total, failures] = [[...queues], queues.flat().length, new Set<string>()];
  const mayShare = (queue: unknown[]): boolean => queue.length > 0 && !batch.staysInGroup?.(queue[0]);
  let done = 0;
  const drain = async (_: unknown, thread: number): Promise<void> => {
    for (let queue; (queue = unclaimed.shift() ?? queues.find(mayShare));)
      while (queue.length > 0) {
        signal.throwIfAborted();
        if (total > 1)
          onProgress({ stage: `${batch.stage} ${done + 1} of ${integer(total)}`, fraction: done / total });
        const call = queue.shift();
        await perform(batch, call, thread)
          .then((result) => batch.onDone(call, result))
          .catch(({ message }: Error) => failures.add(message));
        done++;
      }
  };
  await Promise.all(Array.from({ length: threadCount }, drain));
  signal.throwIfAborted();
  if (failures.size > 0) throw new Error([...failures].slice(0, 5).join(' '));
}

export async function runSteps<Result>(steps: Steps<Result>, host: Host): Promise<Result> {
  let step = steps.next();
  for (; !step.done; step = steps.next()) await runBatch(step.value, host);
  return step.value;
}
