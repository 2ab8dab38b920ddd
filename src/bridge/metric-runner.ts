import type { CustomMetricApi } from '../../workers/custom-metric.ts';
import type { Job } from '../../workers/protocol.ts';
import type { Limits } from '../engine/custom-metric/limits.ts';
import { FAILURES, type MetricResult } from '../engine/custom-metric/result.ts';
import { WorkerBridge } from './worker-bridge.ts';

/** How long the interpreter is given to stop by itself. */
const GRACE_SECONDS = 2;

/** The page's view of the worker for custom metrics. It takes one call at a time. */
export class MetricRunner {
  private readonly bridge = new WorkerBridge<CustomMetricApi>(
    () => new Worker(new URL('../../workers/custom-metric.ts', import.meta.url), { type: 'module' }),
  );

  /** The interpreter does not look at its deadline inside a built-in function, so a watchdog backs it up. */
  run(job: Job, code: string): Promise<MetricResult> {
    return new Promise((resolve, reject) => {
      let watchdog: ReturnType<typeof setTimeout> | undefined;
      let ended = false;
      const onStart = (limits: Limits): void => {
        // It comes by a port of its own, and so may come after the result.
        if (ended) return;
        const giveUp = (): void => {
          resolve({ error: FAILURES.time(limits) });
          this.cancel();
        };
        watchdog = setTimeout(giveUp, 1000 * (limits.seconds + GRACE_SECONDS));
      };
      this.bridge
        .run('run', job, code, onStart)
        .finally(() => {
          ended = true;
          clearTimeout(watchdog);
        })
        .then(resolve, reject);
    });
  }

  cancel(): void {
    this.bridge.cancel();
  }
}
