import { integer, percent } from '../primitives/numbers.ts';
import { ITEM_METRICS, type ItemMetric } from '../scoring/metrics/item-metrics.ts';
import type { TagScore } from '../scoring/metrics/tag-scores.ts';
import type { MetricReport, Report } from '../scoring/report/report.ts';

/** A column that shows one field of its rows. A page adds what its cells open. */
export interface FieldColumn<Field extends string> {
  label: string;
  field: Field;
  text: (row: Record<Field, number | null>) => string;
}

export function fieldColumns<Field extends string>(
  format: (value: number) => string,
  labels: Record<Field, string>,
): FieldColumn<Field>[] {
  return (Object.entries(labels) as [Field, string][]).map(([field, label]) => ({
    label,
    field,
    text: ({ [field]: value }) => (value === null ? '' : format(value)),
  }));
}

export const TAG_SCORES = fieldColumns(percent, { precision: 'Precision', recall: 'Recall', f1: 'F1' });
export const TAG_COUNTS = fieldColumns(integer, { support: 'Support', tp: 'TP', fp: 'FP', fn: 'FN' });
export const METRIC_COLUMNS = {
  scores: [...TAG_SCORES, ...fieldColumns(percent, { alignedAccuracy: 'Aligned accuracy' })],
  counts: fieldColumns(integer, { correct: 'Correct', gold: 'Gold', system: 'System', aligned: 'Aligned' }),
};

export type MetricRow = MetricReport & { metric: ItemMetric };
export type TagRow = TagScore & { tag: string };

/** Whether it is of a tokenizer, of pieces or of morphs, which have nothing to do with tagging or parsing. */
export const isOfSubwords = ({ subwords, metrics }: Report): boolean => !!(subwords ?? metrics.Morphs);

export const metricRows = (report: Report): MetricRow[] =>
  ITEM_METRICS.map((metric) => ({ ...report.metrics[metric], metric })).filter(
    ({ status }) => status === 'scored' || !isOfSubwords(report),
  );
export const tagRows = (perTag: Record<string, TagScore>): TagRow[] =>
  Object.entries(perTag).map(([tag, score]) => ({ tag, ...score }));
