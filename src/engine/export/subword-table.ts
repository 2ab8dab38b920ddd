import type { SubwordItems } from '../analysis/subword-groups.ts';
import { integer, percent } from '../primitives/numbers.ts';
import { formatScore } from '../scoring/metrics/metric.ts';
import { ratio } from '../scoring/metrics/scores.ts';
import type { Report } from '../scoring/report/report.ts';
import { SUBWORD_METRICS } from '../scoring/subwords/metrics.ts';
import type { ExportTable } from './table.ts';

export interface SubwordRow {
  metric: Exclude<SubwordItems, 'tokens'>;
  value: string;
  better: string;
  /** The counts behind it, in words. */
  detail: string;
}

const matches =
  (what: string) =>
  ([correct, gold, system]: number[]) =>
    `precision ${percent(ratio(correct, system))}, recall ${percent(ratio(correct, gold))}, of ${integer(gold)} gold ${what}`;
const counts =
  (between: string, after: string) =>
  ([part, whole]: number[]) =>
    `${integer(part)} ${between} ${integer(whole)} ${after}`;

const DETAILS: Record<string, (sums: number[]) => string> = {
  Fertility: counts('pieces for', 'tokens'),
  Unknown: counts('of', 'pieces'),
  Continued: counts('of', 'tokens'),
  BytesPerPiece: counts('bytes in', 'pieces'),
  BrokenCharacters: counts('of', 'characters'),
  Boundaries: matches('boundaries'),
  Stems: ([correct, gold, , whole]) => counts('of', 'words that are cut')([correct, gold - whole]),
  StemPrecision: counts('of', 'cuts in those words'),
  Morphs: matches('morphs'),
};

/** The subword metrics that a result is scored on. Empty unless it is of pieces or morphs. */
export function subwordRows({ scores }: Pick<Report, 'scores'>): SubwordRow[] {
  return SUBWORD_METRICS.filter(({ name }) => scores[name]?.status === 'scored').map((metric) => ({
    metric: metric.name as SubwordRow['metric'],
    value: formatScore(metric, scores[metric.name].value) + (metric.unit === 'percent' ? '%' : ''),
    better: metric.better,
    detail: DETAILS[metric.name](scores[metric.name].sums ?? []),
  }));
}

export function subwordTable(report: Pick<Report, 'scores'>): ExportTable {
  return {
    title: 'Subwords',
    header: ['Metric', 'Score', 'Better', 'From'],
    rows: subwordRows(report).map(({ metric, value, better, detail }) => [
      metric,
      { plain: value.replace('%', ''), shown: value },
      better,
      detail,
    ]),
    notes: [],
  };
}
