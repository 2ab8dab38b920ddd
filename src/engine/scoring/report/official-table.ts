import { percent } from '../../primitives/numbers.ts';
import { isEnhanced, OFFICIAL_METRICS, type ItemMetric } from '../metrics/item-metrics.ts';
import { coverageText } from './labels.ts';
import type { MetricReport, Report } from './report.ts';
import { unofficialReason } from './unofficial.ts';

export interface TableOptions {
  /** `summary` is the official scorer's output with no flag, `scores` with -v, `counts` with -c. */
  style: 'summary' | 'scores' | 'counts';
  enhanced: boolean;
}

const RULE = '-----------+-----------+-----------+-----------+-----------';
const SUMMARY: readonly ItemMetric[] = ['LAS', 'MLAS', 'BLEX', 'ELAS', 'EULAS'];
const ABSENT = '–';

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

function summaryRow(metric: ItemMetric, { f1 }: MetricReport): string {
  return `${metric} ${metric === 'MLAS' || metric === 'BLEX' ? '' : 'F1 '}Score: ${percent(f1)}`;
}

function absentRow(metric: ItemMetric, { aligned }: MetricReport): string {
  return row(metric, [ABSENT, ABSENT, ABSENT], aligned === null ? undefined : ABSENT);
}

const STYLES = {
  summary: { head: [], rowOf: summaryRow },
  scores: { head: ['Metric     | Precision |    Recall |  F1 Score | AligndAcc', RULE], rowOf: scoreRow },
  counts: { head: ['Metric     | Correct   |      Gold | Predicted | Aligned', RULE], rowOf: countRow },
};

export type TableContent = Pick<Report, 'metrics' | 'notices' | 'udevalAccepts' | 'coverage'>;

export function printedMetrics(
  { metrics, udevalAccepts = true }: TableContent,
  { style, enhanced }: TableOptions,
): ItemMetric[] {
  const scored = OFFICIAL_METRICS.filter((metric) => metrics[metric].status === 'scored');
  const usual = style !== 'summary' ? OFFICIAL_METRICS : udevalAccepts ? SUMMARY : scored;
  const hasSpans = !udevalAccepts && metrics.Spans.status !== 'not-annotated';
  return (hasSpans ? ['Spans' as const, ...scored] : usual).filter(
    (metric) => enhanced || !isEnhanced(metric),
  );
}

/**
 * The text that the official scorer prints. For a pair that it would not accept, an absent layer has no
 * number, and a last line says if the result is unofficial.
 */
export function officialTable(content: TableContent, options: TableOptions): string {
  const { metrics, notices, udevalAccepts = true } = content;
  const { head, rowOf } = STYLES[options.style];
  const rows = printedMetrics(content, options).map((metric) =>
    (udevalAccepts || metrics[metric].status === 'scored' ? rowOf : absentRow)(metric, metrics[metric]),
  );
  if (content.coverage) rows.push(`Scored ${coverageText(content.coverage)}`);
  const reason = unofficialReason(notices);
  return `${[...head, ...rows, ...(reason ? [`UNOFFICIAL: ${reason}`] : [])].join('\n')}\n`;
}
