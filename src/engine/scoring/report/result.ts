import type { Notice } from '../../problems/notice.ts';
import type { Evaluation } from '../evaluation.ts';
import { unfairLayers } from '../labels/unfair.ts';
import { sumsOf } from '../metrics/count-table.ts';
import type { BuiltInMetric } from '../metrics/metric.ts';
import { definitionOf, type ItemMetric } from '../metrics/item-metrics.ts';
import { metricStatuses, type Status } from '../metrics/status.ts';
import { signatureOf } from './signature.ts';
import { unofficialReason } from './unofficial.ts';

export interface MetricScore {
  value: number;
  status: Status;
  /** It says less about the system than it seems to. */
  isUnfair?: boolean;
  /** Of the metric's counts, for each of `classes` if it has any. A benchmark does not keep them. */
  sums?: number[];
  classes?: string[];
}

/** One output against its gold: all that an experiment needs of it, and so little that thousands fit in memory. */
export interface PairResult {
  signature: string;
  /** Why its scores are not CoNLL 2018 scores. */
  unofficial?: string;
  /** By the metric's name. */
  scores: Record<string, MetricScore>;
}

export function isUnfairOn(basis: ItemMetric, notices: readonly Notice[]): boolean {
  return unfairLayers(notices).some((layer) => definitionOf(basis).needs.includes(layer));
}

export function resultOf(
  evaluation: Evaluation,
  goldChecksum: string,
  metrics: readonly BuiltInMetric[],
): PairResult {
  const statuses = metricStatuses(evaluation);
  const unofficial = unofficialReason(evaluation.notices);
  const scores = metrics.map(({ name, basis, statistics, score }): [string, MetricScore] => {
    const table = statistics(evaluation);
    const [sums, { classes }] = [sumsOf(table), table];
    const isUnfair = isUnfairOn(basis, evaluation.notices);
    return [
      name,
      {
        value: score(sums),
        status: statuses[basis],
        ...(isUnfair && { isUnfair }),
        sums,
        ...(classes && { classes }),
      },
    ];
  });
  return {
    signature: signatureOf(evaluation, goldChecksum),
    ...(unofficial && { unofficial }),
    scores: Object.fromEntries(scores),
  };
}
