import { type BuiltInMetric, formatScore, metricNamed } from '../engine/scoring/metrics/metric.ts';
import type { Evaluation } from '../engine/scoring/evaluation.ts';
import { resultOf } from '../engine/scoring/report/result.ts';
import { asUsage, UsageError } from './usage.ts';

export interface Minimum {
  metric: BuiltInMetric;
  /** A percentage, as it was typed. */
  least: string;
}

export function minimumIn(text: string): Minimum {
  const [, name, least] = /^(.+)=(\d+(?:\.\d+)?)$/.exec(text) ?? [];
  if (!name || Number(least) > 100)
    throw new UsageError(`--min takes a metric and a percentage, as in LAS=84.5, not "${text}".`);
  if (Number(least) > 0 && Number(least) < 1)
    process.stderr.write(
      `goldlens: --min takes a percentage, so ${least} means less than one in a hundred.\n`,
    );
  return { metric: asUsage(() => metricNamed(name)), least };
}

/** A score is taken as it is printed, so that one copied from a table passes. */
export function missedMinimums(evaluation: Evaluation, minimums: readonly Minimum[]): string[] {
  return minimums.flatMap(({ metric, least }) => {
    const { name } = metric;
    const { value, status } = resultOf(evaluation, '', [metric]).scores[name];
    const decimals = least.split('.')[1]?.length ?? 0;
    const shown = decimals > 2 ? (100 * value).toFixed(Math.min(12, decimals)) : formatScore(metric, value);
    if (status !== 'scored') return `${name} is ${status.replace('-', ' ')}, so it does not reach ${least}`;
    return Number(shown) < Number(least) ? `${name} is ${shown}, below the minimum of ${least}` : [];
  });
}
