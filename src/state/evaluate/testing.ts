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
  sampling: Sampling;
}

/** Equal for requests that have the same answer. */
export function keyOf({ experiment, metric, sampling }: TestRequest): string {
  const { systems, datasets, missingIsZero } = experiment;
  const outputs = systems.map((system) => [
    system.name,
    datasets.map((_, each) => seriesKey(system, each, metric)),
  ]);
  return JSON.stringify([outputs, sampling, missingIsZero]);
}

export function resamplesFor(
  { experiment, metric, sampling }: TestRequest,
  context: TaskContext,
  metrics: readonly Metric[] = [metric],
): Promise<Resamples> {
  return resampleAll(
    experiment,
    metrics.flatMap((each) => experiment.datasets.map((_, dataset) => scopeOf(experiment, each, dataset))),
    sampling,
    context,
  );
}

export async function pairedTestsFor(request: TestRequest, context: TaskContext): Promise<PairedTests> {
  const { experiment, metric } = request;
  return pairedTests(experiment, await resamplesFor(request, context), scopeOf(experiment, metric));
}

/** For the tests against a baseline, and of the first rank against the second. They outlast a look at a full result. */
export const tableResamples = new Answer<Resamples>();
export const leadResamples = new Answer<Resamples>();
