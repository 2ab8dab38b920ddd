import type { Sampling } from '../../engine/experiment/bootstrap.ts';
import { type ScoredExperiment, scopeOf } from '../../engine/experiment/ranking.ts';
import { type PairedTests, pairedTests } from '../../engine/experiment/resamples.ts';
import { type Resamples, seriesKey } from '../../engine/experiment/runner.ts';
import type { Metric } from '../../engine/scoring/metrics/metric.ts';
import { resampleAll } from '../../services/scoring/experiment.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { Answer } from './answer.svelte.ts';

/** What the first page tests: one metric on every data set of an experiment. */
export interface TestRequest {
  experiment: ScoredExperiment;
  metric: Metric;
  /** All that are resampled, if there are more. */
  metrics?: readonly Metric[];
  sampling: Sampling;
}

/** Equal for requests that have the same answer. */
export function keyOf(request: TestRequest | null): string | null {
  if (!request) return null;
  const { experiment, metric, metrics = [metric], sampling } = request;
  const { systems, datasets, missingIsZero } = experiment;
  const outputs = systems.map((system) => [
    system.name,
    datasets.map((_, d) => metrics.map((each) => seriesKey(system, d, each)).sort()),
  ]);
  return JSON.stringify([outputs, sampling, missingIsZero]);
}

function resamplesFor(
  { experiment, metric, metrics = [metric], sampling }: TestRequest,
  context: TaskContext,
): Promise<Resamples> {
  const scopes = metrics.flatMap((each) => experiment.datasets.map((_, d) => scopeOf(experiment, each, d)));
  return resampleAll(experiment, scopes, sampling, context);
}

/** Keeps the resamples for a component's request, while it has one. */
export function resampled(
  stage: string,
  request: () => TestRequest | null,
  answer = new Answer<Resamples>(),
): Answer<Resamples> {
  return answer.follow(
    () => keyOf(request()),
    stage,
    (context) => resamplesFor(request() as TestRequest, context),
  );
}

export async function pairedTestsFor(request: TestRequest, context: TaskContext): Promise<PairedTests> {
  const { experiment, metric } = request;
  return pairedTests(experiment, await resamplesFor(request, context), scopeOf(experiment, metric));
}

/** For the tests against a baseline, and of the first rank against the second. They outlast a look at a full result. */
export const tableResamples = new Answer<Resamples>();
export const leadResamples = new Answer<Resamples>();
