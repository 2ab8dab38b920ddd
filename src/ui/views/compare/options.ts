import { DEFAULT_DRAWS, DEFAULT_SEED } from '../../../engine/experiment/bootstrap.ts';
import { metricsScoredBy, ranked } from '../../../engine/experiment/ranking.ts';
import type { Metric } from '../../../engine/scoring/metrics/metrics.ts';
import type { ComparisonRequest, System } from '../../../state/evaluate/comparison.svelte.ts';
import type { ViewOptions } from '../../view-options.ts';

export const LIMITS = { draws: { min: 100, max: 100_000 }, seed: { min: 0, max: 2 ** 32 - 1 } };

const PREFERRED: Metric[] = ['UPOS', 'XPOS', 'LAS', 'UAS', 'Lemmas'];

function wholeNumber(view: ViewOptions, key: keyof typeof LIMITS, fallback: number): number {
  const text = view.get(key) ?? '';
  return /^\d+$/.test(text) ? Math.max(LIMITS[key].min, Math.min(LIMITS[key].max, Number(text))) : fallback;
}

/** The comparison that the address asks for. By default A and B are the two best systems. */
export function requestOf(view: ViewOptions, all: readonly System[]): ComparisonRequest {
  const metrics = metricsScoredBy(all, 2);
  const metric = view.choice('compared', [...PREFERRED.filter((each) => metrics.includes(each)), ...metrics]);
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
    draws: wholeNumber(view, 'draws', DEFAULT_DRAWS),
    seed: wholeNumber(view, 'seed', DEFAULT_SEED),
  };
}

/** Equal for requests that have the same answer within one run. */
export function requestKey({ metric, a, b, draws, seed }: ComparisonRequest): string {
  return [metric, a.id, b.id, draws, seed].join();
}
