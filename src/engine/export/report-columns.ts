import { integer, percent } from '../primitives/numbers.ts';
import { ITEM_METRICS, type ItemMetric } from '../scoring/metrics/item-metrics.ts';
import type { SpanScores, TypeScore } from '../scoring/metrics/span-scores.ts';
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
export type TypeRow = TypeScore & { type: string };

/** Whether it is of a tokenizer, of pieces or of morphs, which have nothing to do with tagging or parsing. */
export const isOfSubwords = ({ subwords, metrics }: Report): boolean => !!(subwords ?? metrics.Morphs);

/** Where gold has spans they lead, and the layers of a treebank are listed only if they are scored. */
export function metricRows(report: Report): MetricRow[] {
  const { metrics } = report;
  const others = ITEM_METRICS.filter((metric) => metric !== 'Spans');
  const scored = others.filter((metric) => metrics[metric].status === 'scored');
  const shown = isOfSubwords(report)
    ? scored
    : metrics.Spans.status === 'not-annotated'
      ? others
      : ['Spans' as const, ...scored];
  return shown.map((metric) => ({ ...metrics[metric], metric }));
}

export const typeRows = (spans?: SpanScores): TypeRow[] =>
  Object.entries(spans?.perType ?? {})
    .map(([type, score]) => ({ type, ...score }))
    .sort((a, b) => b.support - a.support);
export const tagRows = (perTag: Record<string, TagScore>): TagRow[] =>
  Object.entries(perTag).map(([tag, score]) => ({ tag, ...score }));
