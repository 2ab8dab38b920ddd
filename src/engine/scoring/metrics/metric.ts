import { fixed } from '../../primitives/numbers.ts';
import type { Evaluation } from '../evaluation.ts';
import { SUBWORD_METRICS } from '../subwords/metrics.ts';
import { bleuOfSums, BLEU_COLUMNS } from './bleu.ts';
import { type CountTable, denseTable } from './count-table.ts';
import {
  definitionOf,
  hasAlignedAccuracy,
  ITEM_METRICS,
  type ItemMetric,
  type Status,
} from './item-metrics.ts';
import { f1Of, ratio } from './scores.ts';
import { countTags, sumTags } from './tag-rows.ts';
import { countNgrams } from './tokenization.ts';
import { ATTACHMENT_METRICS, countWithoutPunctuation } from './sentence-counts.ts';
import { countSpanTypes } from './span-scores.ts';

/** Counts for each sentence, and a score from their sums. Averages, ranks, tests and exports need no more. */
export interface Metric {
  name: string;
  better: 'higher' | 'lower';
  /** A `percent` is a fraction that is shown times 100. A `ratio` is shown as it is. */
  unit: 'percent' | 'ratio';
  /** In place of its unit's usual number. */
  decimals?: number;
  /** What its counts are called. `gold` depends on the gold alone. */
  columns: readonly string[];
  score(sums: ArrayLike<number>): number;
}

export interface BuiltInMetric extends Metric {
  description: string;
  /** It needs the same layers as this one, whose errors explain it. */
  basis: ItemMetric;
  /** Its table has `classes`. Such counts are large, and so are made only when they are asked for. */
  isByClass?: boolean;
  statistics(evaluation: Evaluation): CountTable;
  /** The same counts with the whole corpus as one unit, where those are quicker to get. */
  totals?(evaluation: Evaluation): CountTable;
  /** In place of that of its basis. */
  status?(evaluation: Evaluation): Status;
}

const PERCENT = { better: 'higher', unit: 'percent' } as const;

const F1 = {
  ...PERCENT,
  columns: ['correct', 'gold', 'system'],
  score: (sums: ArrayLike<number>) => f1Of(sums[0], sums[1], sums[2]),
};

const share = (sums: ArrayLike<number>): number => ratio(sums[0], sums[1]);

/** The mean F1 of the classes that either file uses. */
function macroF1(sums: ArrayLike<number>): number {
  let [total, used] = [0, 0];
  for (let at = 0; at < sums.length; at += 3) {
    // Counts that were averaged over runs may miss zero by a rounding error.
    if (sums[at + 1] + sums[at + 2] < 1e-6) continue;
    total += f1Of(sums[at], sums[at + 1], sums[at + 2]);
    used++;
  }
  return ratio(total, used);
}

/** What systems can be ranked by, in the order of every table. */
export const METRICS: readonly BuiltInMetric[] = [
  ...ITEM_METRICS.map((name): BuiltInMetric => ({
    ...F1,
    name,
    description: definitionOf(name).description,
    basis: name,
    statistics: ({ counts: { [name]: own } }) => denseTable(own.correct, own.gold, own.system),
  })),
  {
    ...PERCENT,
    name: 'BLEU',
    description:
      'The geometric mean of the 1- to 4-gram precisions over tokens, times the brevity penalty. No smoothing and no re-tokenizing. BLEU-n stops at n-grams.',
    basis: 'Tokens',
    columns: BLEU_COLUMNS,
    statistics: (evaluation) => countNgrams(evaluation, 'tokens'),
    score: (sums) => bleuOfSums(sums).score,
  },
  ...(['UPOS', 'XPOS'] as const).map((basis): BuiltInMetric => ({
    ...F1,
    name: `${basis}-macro`,
    description: `The plain mean of the F1 scores of the ${basis} tags. A rare tag weighs as much as a common one.`,
    basis,
    isByClass: true,
    statistics: (evaluation) => countTags(evaluation, basis === 'UPOS' ? 'upos' : 'xpos'),
    totals: (evaluation) => sumTags(evaluation, basis === 'UPOS' ? 'upos' : 'xpos'),
    score: macroF1,
  })),
  {
    ...F1,
    name: 'Spans-macro',
    description:
      'The plain mean of the F1 scores of the span types. A rare type weighs as much as a common one.',
    basis: 'Spans',
    isByClass: true,
    statistics: countSpanTypes,
    score: macroF1,
  },
  ...ATTACHMENT_METRICS.map((basis): BuiltInMetric => ({
    ...PERCENT,
    name: `${basis}-nopunct`,
    description: `The share of gold words that ${basis} counts as right, among those that are not wholly Unicode punctuation.`,
    basis,
    columns: ['correct', 'gold'],
    statistics: (evaluation) => countWithoutPunctuation(evaluation, basis),
    score: share,
  })),
  ...SUBWORD_METRICS,
];

/** A leaderboard's second measure, for the metrics that have it. */
export const ALIGNED_ACCURACIES: ReadonlyMap<string, BuiltInMetric> = new Map(
  ITEM_METRICS.filter(hasAlignedAccuracy).map((basis) => [
    basis,
    {
      ...PERCENT,
      name: `${basis}-aligned`,
      description: `${basis} over just the words that the system segmented correctly.`,
      basis,
      columns: ['correct', 'aligned'],
      statistics: ({ counts: { [basis]: own } }) => denseTable(own.correct, own.aligned as Int32Array),
      score: share,
    },
  ]),
);

export const BUILT_IN_METRICS = [...METRICS, ...ALIGNED_ACCURACIES.values()];
/** Those of annotation, which a benchmark can average: all are percentages, and more is better. */
export const METRIC_NAMES = METRICS.flatMap((each) => (SUBWORD_METRICS.includes(each) ? [] : each.name));

/** By its name in any case. */
export function builtInMetric(name: string): BuiltInMetric | undefined {
  return BUILT_IN_METRICS.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());
}

/** Throws if there is none. */
export function metricNamed(name: string): BuiltInMetric {
  const metric = builtInMetric(name);
  if (metric) return metric;
  throw new TypeError(
    `There is no metric "${name}". The metrics are: ${METRICS.map((each) => each.name).join(', ')}.`,
  );
}

/** A benchmark's own metric, whose code gives the counts. */
export function customMetric(name: string): Metric {
  return { ...F1, name };
}

/** A score, or a difference of scores, as every table shows it. */
export function formatScore({ unit, decimals }: Pick<Metric, 'unit' | 'decimals'>, value: number): string {
  return unit === 'percent' ? fixed(100 * value, decimals ?? 2) : fixed(value, decimals ?? 3);
}

/** Above 0 if `a` is the better score. */
export function leadOf({ better }: Pick<Metric, 'better'>, a: number, b = 0): number {
  return better === 'higher' ? a - b : b - a;
}
