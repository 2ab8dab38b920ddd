import { percent } from '../../primitives/numbers.ts';
import { isEnhanced, OFFICIAL_METRICS, type ItemMetric } from '../metrics/item-metrics.ts';
import type { MetricReport, Report } from './report.ts';
import { unofficialReason } from './unofficial.ts';

export interface TableOptions {
  /** `summary` is the official scorer's output with no flag, `scores` with -v, `counts` with -c. */
  style: 'summary' | 'scores' | 'counts';
  enhanced: boolean;
}

const RULE = '-----------+-----------+-----------+-----------+-----------';
const SUMMARY: [ItemMetric, string][] = [
  ['LAS', 'LAS F1 Score'],
  ['MLAS', 'MLAS Score'],
  ['BLEX', 'BLEX Score'],
  ['ELAS', 'ELAS F1 Score'],
  ['EULAS', 'EULAS F1 Score'],
];

function row(metric: ItemMetric, cells: (string | number)[], last?: string | number): string {
  const padded = (cell: string | number): string => String(cell).padStart(10);
  const end = last === undefined ? '' : padded(last);
  return `${metric.padEnd(11)}|${cells.map((cell) => `${padded(cell)} |`).join('')}${end}`;
}

function scoreRow(metric: ItemMetric, { precision, recall, f1, alignedAccuracy }: MetricReport): string {
  const last = alignedAccuracy === null ? undefined : percent(alignedAccuracy);
  return row(metric, [precision, recall, f1].map(percent), last);
}

function countRow(metric: ItemMetric, { correct, gold, system, aligned }: MetricReport): string {
  return row(metric, [correct, gold, system], metric === 'Words' ? correct : aligned || '');
}

export function printedMetrics({ style, enhanced }: TableOptions): ItemMetric[] {
  const all: readonly ItemMetric[] =
    style === 'summary' ? SUMMARY.map(([metric]) => metric) : OFFICIAL_METRICS;
  return all.filter((metric) => enhanced || !isEnhanced(metric));
}

/** The text that the official scorer prints, with a last line added if the result is unofficial. */
export function officialTable(
  { metrics, notices }: Pick<Report, 'metrics' | 'notices'>,
  options: TableOptions,
): string {
  const shown = printedMetrics(options);
  const lines = {
    summary: () =>
      SUMMARY.filter(([metric]) => shown.includes(metric)).map(
        ([metric, label]) => `${label}: ${percent(metrics[metric].f1)}`,
      ),
    scores: () => [
      'Metric     | Precision |    Recall |  F1 Score | AligndAcc',
      RULE,
      ...shown.map((metric) => scoreRow(metric, metrics[metric])),
    ],
    counts: () => [
      'Metric     | Correct   |      Gold | Predicted | Aligned',
      RULE,
      ...shown.map((metric) => countRow(metric, metrics[metric])),
    ],
  }[options.style]();
  const reason = unofficialReason(notices);
  if (reason) lines.push(`UNOFFICIAL: ${reason}`);
  return `${lines.join('\n')}\n`;
}
