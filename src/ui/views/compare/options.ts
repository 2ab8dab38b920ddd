import { DEFAULT_SAMPLING, type Sampling, SAMPLING_LIMITS } from '../../../engine/experiment/bootstrap.ts';
import { BY_DEFAULT, metricsScored, deepestMetric } from '../../../engine/experiment/choose-metrics.ts';
import { outputsOf } from '../../../engine/experiment/experiment.ts';
import {
  rankSystems,
  resultsOf,
  scopeOf,
  type ScoredExperiment,
  type System,
  type Output,
} from '../../../engine/experiment/ranking.ts';
import { samplingFor } from '../../../engine/experiment/resamples.ts';
import { type BuiltInMetric, metricNamed } from '../../../engine/scoring/metrics/metric.ts';
import type { PairResult } from '../../../engine/scoring/report/result.ts';
import type { ViewOptions } from '../../view-options.ts';

/** What the address chooses for the views under the table. None of it names a data set, so it outlasts a change of one. */

/** The address's key for each setting. */
export const SAMPLING_KEYS = { resamples: 'draws', seed: 'seed' } as const;

export function samplingIn(view: ViewOptions, experiment: ScoredExperiment): Sampling {
  const wholeNumber = (key: keyof Sampling): number => {
    const [text, { min, max }] = [view.get(SAMPLING_KEYS[key]) ?? '', SAMPLING_LIMITS[key]];
    return /^\d+$/.test(text) ? Math.max(min, Math.min(max, Number(text))) : DEFAULT_SAMPLING[key];
  };
  return samplingFor(experiment, { resamples: wholeNumber('resamples'), seed: wholeNumber('seed') });
}

/** The metrics on which so many systems have a score. */
export function sharedMetrics(experiment: ScoredExperiment, atLeast: number): BuiltInMetric[] {
  return metricsScored(resultsOf(experiment.systems)).filter(
    (metric) => rankSystems(experiment, scopeOf(experiment, metric)).length >= atLeast,
  );
}

/** The one that was chosen for the table, or else the deepest. */
export function tableMetric(view: ViewOptions, results: readonly PairResult[]): BuiltInMetric {
  return metricsScored(results).find(({ name }) => name === view.get('rank')) ?? deepestMetric(results);
}

/** The one that was chosen for comparing, or else for the table, or else the deepest. */
export function comparedMetric(view: ViewOptions, metrics: readonly BuiltInMetric[]): BuiltInMetric {
  const wanted = [view.get('compared'), view.get('rank'), ...BY_DEFAULT];
  return wanted.flatMap((name) => metrics.filter((each) => each.name === name))[0] ?? metricNamed('Tokens');
}

/** Any of its outputs' ids stands for a system, and so outlasts a new name. */
export function isNamedBy(system: System, ids: readonly (string | null)[]): boolean {
  return ids.some((id) => id !== null && system.ids?.includes(id));
}

/** A system's runs that have a result, in an experiment on one data set. */
export function scoredRuns(system: System): Output[] {
  return outputsOf(system).filter(({ result }) => result);
}
