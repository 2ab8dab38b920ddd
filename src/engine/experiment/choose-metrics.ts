import type { ItemMetric } from '../scoring/metrics/item-metrics.ts';
import { type BuiltInMetric, type Metric, metricNamed, METRICS } from '../scoring/metrics/metric.ts';
import type { PairResult } from '../scoring/report/result.ts';
import { isScoredOn, resultsOf, type ScoredExperiment, type System } from './ranking.ts';

/** Which metrics rank the systems, and which stand beside those, unless the user chooses. */

/** The metrics that any of the results is scored on. */
export function metricsScored(results: readonly PairResult[]): BuiltInMetric[] {
  return METRICS.filter(({ name }) => results.some((each) => isScoredOn(each, name)));
}

/** Those worth a column. Beside spans, a tokenization that every system took from gold is not. */
export function metricsShown(results: readonly PairResult[]): BuiltInMetric[] {
  const scored = metricsScored(results);
  const isIdle = (name: string): boolean =>
    ['Tokens', 'Sentences', 'Words', 'BLEU'].includes(name) &&
    results.every((each) => !isScoredOn(each, name) || each.scores[name].value === 1);
  return scored.some(({ name }) => name === 'Spans') ? scored.filter(({ name }) => !isIdle(name)) : scored;
}

/** Whether each of a system's results is scored on a metric. */
export function predicts(system: System, metric: string): boolean {
  return resultsOf([system]).every((each) => isScoredOn(each, metric));
}

/** Whether it gives pieces or morphs, which say nothing of gold's labels. */
export const cutsWords = (system: System): boolean =>
  predicts(system, 'Fertility') || predicts(system, 'Morphs');

/** The metrics that stand for a layer, from the deepest. */
export const BY_DEPTH: readonly ItemMetric[] = [
  'Spans',
  'LAS',
  'UAS',
  'UPOS',
  'XPOS',
  'UFeats',
  'Lemmas',
  'Words',
];

/** What ranks systems unless the user chooses. Pieces and morphs have measures of their own. */
export const BY_DEFAULT = [...BY_DEPTH.slice(0, -1), 'Fertility', 'Morphs', 'Words'];

/** Lost text flatters Fertility, and cutting everywhere flatters Stems. What shows it goes wherever they do. */
export function withCompanions(metrics: readonly Metric[]): Metric[] {
  const companions = ({ name }: Metric): string[] =>
    name === 'Fertility' ? ['Unknown'] : name === 'Stems' ? ['StemPrecision'] : [];
  return [...new Set(metrics.flatMap((each) => [each, ...companions(each).map(metricNamed)]))];
}

const ofWords = (results: readonly PairResult[]): PairResult[] =>
  results.filter((each) => !isScoredOn(each, 'Fertility'));

/** Spans, if any result is scored on them. Otherwise the deepest layer that gold and all the results have. Pieces do not hold words back. */
export function deepestMetric(results: readonly PairResult[]): BuiltInMetric {
  const deciding = ofWords(results).length > 0 ? ofWords(results) : results;
  const isShared = (name: string): boolean =>
    deciding[name === 'Spans' ? 'some' : 'every']((each) => isScoredOn(each, name));
  return metricNamed(BY_DEFAULT.find(isShared) ?? 'Words');
}

/** These, and Fertility if pieces would have no score without it. */
export function withPiecesScored(metrics: readonly Metric[], results: readonly PairResult[]): Metric[] {
  const isUnseen = (result: PairResult): boolean =>
    isScoredOn(result, 'Fertility') && !metrics.some(({ name }) => isScoredOn(result, name));
  return results.some(isUnseen) ? [...metrics, metricNamed('Fertility')] : [...metrics];
}

/** As many as stay legible across a printed page. */
export const MAIN_METRICS = ['Tokens', 'Sentences', 'Words', 'UPOS', 'XPOS', 'Lemmas', 'UAS', 'LAS', 'Spans'];

/** For a paper: the metric that ranks, and on one data set also the main ones that every output of words is scored on. */
export function usualMetrics({ systems, datasets }: ScoredExperiment, rankedBy: Metric): Metric[] {
  const worded = datasets.length === 1 ? ofWords(resultsOf(systems)) : [];
  const usual = metricsScored(worded).filter(
    ({ name }) => MAIN_METRICS.includes(name) && worded.every((each) => isScoredOn(each, name)),
  );
  return withPiecesScored([...new Set([...usual, rankedBy])], resultsOf(systems));
}
