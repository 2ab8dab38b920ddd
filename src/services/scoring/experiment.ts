import type { bootstrap, Sampling } from '../../engine/experiment/bootstrap.ts';
import type { Scope, ScoredExperiment } from '../../engine/experiment/ranking.ts';
import {
  CountCache,
  type Resamples,
  resampleScopes,
  type ScoredPair,
  scorePairs,
  type ScoreRequest,
  type Steps,
} from '../../engine/experiment/runner.ts';
import type { Pair } from '../../engine/experiment/setup.ts';
import type { Outcome } from '../../engine/problems/refusal.ts';
import { BUILT_IN_METRICS } from '../../engine/scoring/metrics/metric.ts';
import { loadJob, type TaskContext } from '../task-context.ts';
import { runSteps } from './run-steps.ts';

/** Runs the first page's experiment, or a benchmark's, on the app's workers. */

/** Those that cost next to nothing are always counted, so that a change of metric reads no file again. */
const counts = new CountCache(
  BUILT_IN_METRICS.flatMap(({ name, isByClass }) => (isByClass ? [] : name)),
  16_000_000,
);

function run<Result>(steps: Steps<Result>, context: TaskContext): Promise<Result> {
  return runSteps(steps, {
    ...context,
    async perform({ task, groups }, call, thread) {
      const api = context.api(`parallel ${thread}`);
      if (task === 'resample') return api.bootstrap(call as Parameters<typeof bootstrap>[0]);
      const { pair, ...request } = call as ScoreRequest & { pair: Pair };
      const isAlone = groups.length === 1 && groups[0].length === 1;
      return api.scorePair(await loadJob(context, pair), request, isAlone ? context.onProgress : undefined);
    },
  });
}

/** Without `metrics`, each pair gets a whole report. */
export function scoreAll(
  pairs: readonly Pair[],
  metrics: ScoreRequest['metrics'],
  onScored: (pair: Pair, outcome: Outcome<ScoredPair>) => void,
  context: TaskContext,
): Promise<void> {
  return run(scorePairs(pairs, { metrics }, counts, onScored), context);
}

export function resampleAll(
  experiment: ScoredExperiment,
  scopes: readonly Scope[],
  sampling: Sampling,
  context: TaskContext,
  customCounts?: Parameters<typeof resampleScopes>[4],
): Promise<Resamples> {
  return run(resampleScopes(experiment, scopes, sampling, counts, customCounts), context);
}
