import { DEFAULT_DRAWS, DEFAULT_SEED, type Sampling } from '../../../engine/experiment/bootstrap.ts';
import { SAMPLING_LIMITS } from '../../../engine/experiment/compare-request.ts';
import { BY_DEPTH } from '../../../engine/experiment/figures.ts';
import { metricsScoredBy, ranked } from '../../../engine/experiment/ranking.ts';
import type { Metric } from '../../../engine/scoring/metrics/metrics.ts';
import type { ComparisonRequest, System } from '../../../state/evaluate/comparison.svelte.ts';
import type { ViewOptions } from '../../view-options.ts';

export function samplingIn(view: ViewOptions): Sampling {
  const wholeNumber = (key: keyof Sampling, fallback: number): number => {
    const [text, { min, max }] = [view.get(key) ?? '', SAMPLING_LIMITS[key]];
    return /^\d+$/.test(text) ? Math.max(min, Math.min(max, Number(text))) : fallback;
  };
  return { draws: wholeNumber('draws', DEFAULT_DRAWS), seed: wholeNumber('seed', DEFAULT_SEED) };
}

/** The comparison that the address asks for. By default A and B are the two best systems. */
export function requestOf(view: ViewOptions, all: readonly System[]): ComparisonRequest {
  const metrics = metricsScoredBy(all, 2);
  const preferred = [view.get('rank') as Metric, ...BY_DEPTH].filter((each) => metrics.includes(each));
  const metric = view.choice('compared', [...preferred, ...metrics]);
  const systems = ranked(all, metric);
  const chosen = (key: string, among: System[]): System =>
    among.find(({ id, place }) => id === view.get(key) || String(place) === view.get(key)) ?? among[0];
  const a = chosen('a', systems);
  const b = chosen(
    'b',
    systems.filter((system) => system !== a),
  );
  return {
    metric,
    systems,
    a,
    b,
    ...samplingIn(view),
  };
}

/** Equal for requests that have the same answer within one run. */
export function requestKey({ metric, a, b, draws, seed }: ComparisonRequest): string {
  return [metric, a.id, b.id, draws, seed].join();
}
