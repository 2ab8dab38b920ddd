import { percent } from '../../../engine/primitives/numbers.ts';
import type { ItemMetric } from '../../../engine/scoring/metrics/item-metrics.ts';
import type { ResultProps } from '../../view-options.ts';
import type { ShownNumber } from '../../widgets/Numbers.svelte';

/** What each score of a metric opens. */
export const SCORE_ITEMS = {
  precision: 'spurious',
  recall: 'missed',
  f1: 'missed',
  alignedAccuracy: 'mistaken',
} as const;

const TERMS = { precision: 'Precision', recall: 'Recall', alignedAccuracy: 'Aligned accuracy' } as const;

/** One of a report's scores, as a headline number. */
export function metricNumber(
  { report, onopen }: Pick<ResultProps, 'report' | 'onopen'>,
  metric: ItemMetric,
  score: keyof typeof SCORE_ITEMS = 'f1',
): ShownNumber {
  return {
    ...(score === 'f1' ? { label: `${metric} F1`, term: metric } : { term: TERMS[score] }),
    value: percent(report.metrics[metric][score] ?? 0),
    open: () => onopen({ kind: 'metric', metric, items: SCORE_ITEMS[score] }),
  };
}
