import { linedUp } from '../scoring/metrics/count-table.ts';
import type { Status } from '../scoring/metrics/item-metrics.ts';
import { leadOf, type Metric, METRIC_NAMES } from '../scoring/metrics/metric.ts';
import { mean, sum, variance } from '../scoring/metrics/scores.ts';
import type { MetricScore, PairResult } from '../scoring/report/result.ts';
import { type Experiment, outputsOf, runLabel } from './experiment.ts';
import { outputIds, type Pair, pairsOf, type Setup } from './setup.ts';

/** The first page, `compare` and a benchmark each make a `ScoredExperiment`. Every average and rank is taken here. */

export interface Output {
  /** What the address calls it. */
  id: string;
  /** Its system and run. */
  name: string;
  /** Null if it cannot be scored again, and so cannot be resampled. */
  pair: Pair | null;
  /** Null if it was refused, and undefined while it is not scored. */
  result: PairResult | null | undefined;
  /** The gold or the options have changed since it was scored. */
  isStale?: boolean;
}

export interface System {
  /** What the address calls it. Any of `ids` stands for it too. */
  id: string;
  ids?: string[];
  name: string;
  runs: string[];
  /** By run, then data set. Null where there is none. */
  outputs: (Output | null)[][];
  /** The metrics that it has not entered. */
  skips?: readonly string[];
}

export interface ScoredExperiment {
  /** A missing output of an optional data set never counts as 0. */
  datasets: { name: string; isOptional?: boolean }[];
  systems: System[];
  /** As in CoNLL 2018: a missing or refused output scores 0, and an absent layer its official 0 or 100. */
  missingIsZero: boolean;
}

/** For each of a setup's outputs, as `Output.result`. */
export type OutputResults = readonly Output['result'][];

export const isScoredOn = ({ scores }: PairResult, metric: string): boolean =>
  scores[metric]?.status === 'scored';

/** A tokenizer's cuts can be scored as tokens and words, but it does not claim that they are any. */
function asPiecesOnly(result: PairResult): PairResult {
  const scores = { ...result.scores };
  for (const name of METRIC_NAMES)
    if (isScoredOn(result, name)) scores[name] = { ...scores[name], status: 'not-predicted' };
  return { ...result, scores };
}

/** A system goes by the ids of its outputs, which outlast a new name. Beside outputs of words, a tokenizer has only its own metrics. */
export function withResults(
  { datasets, systems }: Experiment,
  setup: Setup,
  results: OutputResults,
  missingIsZero: boolean,
): ScoredExperiment {
  const [ids, pairs] = [outputIds(setup.systems), pairsOf(setup)];
  const hasWords = results.some(
    (each, i) => each && !setup.systems[i]?.isTokenizer && !isScoredOn(each, 'Fertility'),
  );
  const shown = results.map((each, i) =>
    each && hasWords && setup.systems[i]?.isTokenizer ? asPiecesOnly(each) : each,
  );
  const scored = systems.map(({ name, runs, outputs }) => ({
    id: ids[Math.min(...outputsOf({ outputs }))] ?? name,
    ids: outputsOf({ outputs }).map((i) => ids[i]),
    name,
    runs,
    outputs: outputs.map((places, run) =>
      places.map((i) =>
        i === null ? null : { id: ids[i], name: runLabel(name, runs[run]), pair: pairs[i], result: shown[i] },
      ),
    ),
  }));
  return { datasets, systems: scored, missingIsZero };
}

/** On these data sets alone, in this order. */
export function onDataset(experiment: ScoredExperiment, ...places: number[]): ScoredExperiment {
  const systems = experiment.systems.map((system) => ({
    ...system,
    outputs: system.outputs.map((run) => places.map((dataset) => run[dataset])),
  }));
  return { ...experiment, datasets: places.map((dataset) => experiment.datasets[dataset]), systems };
}

export function resultsOf(systems: readonly System[], dataset: number | null = null): PairResult[] {
  return systems.flatMap((system) => outputsOf(system, dataset).flatMap(({ result }) => result ?? []));
}

/** All outputs for a data set are scored on the same sentences. */
export function coverageOn({ systems }: ScoredExperiment, dataset: number): PairResult['coverage'] {
  return resultsOf(systems, dataset).find(({ coverage }) => coverage)?.coverage;
}

/** What a score is the mean of: the mean of some metrics on each of some data sets. They share one direction. */
export type Scope = { dataset: number; metrics: Metric[] }[];

/** A layer that one output shows gold to lack is left out for all, so that every mean is over the same scores. */
export function isAnnotated({ systems }: ScoredExperiment, dataset: number, { name }: Metric): boolean {
  return resultsOf(systems, dataset).every(({ scores }) => scores[name]?.status !== 'not-annotated');
}

/** One metric on one data set, or else its macro average over those whose gold has the layer. */
export function scopeOf(experiment: ScoredExperiment, metric: Metric, only: number | null = null): Scope {
  const all = only === null ? [...experiment.datasets.keys()] : [only];
  const kept = all.filter((dataset) => experiment.missingIsZero || isAnnotated(experiment, dataset, metric));
  return (kept.length > 0 ? kept : all).map((dataset) => ({ dataset, metrics: [metric] }));
}

type Absent = Exclude<Status, 'scored'>;

/** What must be said beside a score, and beside every average, comparison and export that uses it. */
export type Mark = Absent | 'unofficial' | 'unfair' | 'stale' | 'zero';

/** Why there is no score. */
export type Gap = Absent | 'missing' | 'refused' | 'not-scored' | 'not-entered';

export interface Score {
  mean: number;
  /** The sample standard deviation, or null for one run. */
  sd: number | null;
  /** Each run's. */
  runs: number[];
  marks: Mark[];
}

export function marksOn({ unofficial, scores }: PairResult, metric: string): Mark[] {
  return [
    ...(unofficial ? ['unofficial' as const] : []),
    ...(scores[metric]?.isUnfair ? ['unfair' as const] : []),
  ];
}

type Marked = Omit<MetricScore, 'status'> & { marks: Mark[] };

function scoreAt(
  { datasets, missingIsZero }: ScoredExperiment,
  { skips }: System,
  output: Output | null,
  dataset: number,
  { name, better }: Metric,
): Marked | Gap {
  if (skips?.includes(name)) return 'not-entered';
  // Where less is better, 0 would win.
  const countsAll = missingIsZero && better === 'higher';
  if (!output || output.result === null)
    return countsAll && !datasets[dataset].isOptional
      ? { value: 0, marks: ['zero'] }
      : output
        ? 'refused'
        : 'missing';
  const score = output.result?.scores[name];
  if (!output.result || !score) return 'not-scored';
  // CoNLL 2018 has no score for a tokenizer's file to fall back on.
  if (score.status !== 'scored' && (!countsAll || output.pair?.system.isTokenizer)) return score.status;
  const marks = marksOn(output.result, name);
  if (score.status !== 'scored') marks.push(score.status);
  if (output.isStale) marks.push('stale');
  return { ...score, marks };
}

/** `valueOf` gets one run's scores, laid out as the scope is. */
function overRuns(
  experiment: ScoredExperiment,
  system: System,
  scope: Scope,
  valueOf: (scores: Marked[][]) => number,
): Score | Gap {
  const found = system.outputs.map((run) =>
    scope.map(({ dataset, metrics }) =>
      metrics.map((metric) => scoreAt(experiment, system, run[dataset], dataset, metric)),
    ),
  );
  const gaps = found.flat(2).filter((each) => typeof each === 'string');
  if (gaps.length > 0) return gaps.includes('not-scored') ? 'not-scored' : gaps[0];
  const scores = found as Marked[][][];
  const runs = scores.map(valueOf);
  return {
    mean: mean(runs),
    sd: runs.length > 1 ? Math.sqrt(variance(runs)) : null,
    runs,
    marks: [...new Set(scores.flat(2).flatMap(({ marks }) => marks))].sort(),
  };
}

export function scoreOf(experiment: ScoredExperiment, system: System, scope: Scope): Score | Gap {
  return overRuns(experiment, system, scope, (parts) =>
    mean(parts.map((scores) => mean(scores.map(({ value }) => value)))),
  );
}

/** The score of the summed counts, for a scope of one metric. An output that counts as 0 adds only gold's counts. */
export function pooledScoreOf(experiment: ScoredExperiment, system: System, scope: Scope): Score | Gap {
  const [{ name, columns: names, score }] = scope[0].metrics;
  const ofGold = (dataset: number): Pick<MetricScore, 'sums' | 'classes'> => {
    const { sums, classes } = resultsOf(experiment.systems, dataset)[0]?.scores[name] ?? {};
    return { classes, sums: sums?.map((count, at) => (names[at % names.length] === 'gold' ? count : 0)) };
  };
  return overRuns(experiment, system, scope, (parts) => {
    const tables = parts
      .map(([own], i) => (own.sums ? own : ofGold(scope[i].dataset)))
      .map(({ sums = [], classes }) => ({ classes, columns: sums }));
    const sums = linedUp(tables).columns.map((column) => sum(column.filter((count) => count !== undefined)));
    return sums.length > 0 ? score(sums) : 0;
  });
}

/** A system's mean score on one class of a metric, such as a tag. One that neither it nor gold uses has 0. */
export function classScore(system: System, { name, columns, score }: Metric, className: string): number {
  const scoreIn = ({ sums = [], classes = [] }: MetricScore): number => {
    const at = columns.length * classes.indexOf(className);
    return at < 0 ? 0 : score(sums.slice(at, at + columns.length));
  };
  return mean(resultsOf([system]).map(({ scores }) => scoreIn(scores[name])));
}

/** Best first. Equal values share a rank. */
export function withRanks<T>(
  items: readonly T[],
  valueOf: (item: T) => number,
  direction: Pick<Metric, 'better'> = { better: 'higher' },
): [item: T, rank: number][] {
  const sorted = items.toSorted((a, b) => leadOf(direction, valueOf(b), valueOf(a)));
  const values = sorted.map(valueOf);
  return sorted.map((item, i) => [item, values.indexOf(values[i]) + 1]);
}

/** A system with a score. */
export interface Standing {
  system: System;
  score: Score;
  rank: number | null;
}

/** A score that rests on an unofficial or a stale result is shown, but takes no rank. */
export function isRankable({ marks }: Pick<Score, 'marks'>): boolean {
  return !marks.includes('unofficial') && !marks.includes('stale');
}

/** The systems that have a score: the ranked ones, then the others, each best first. */
export function rankSystems(experiment: ScoredExperiment, scope: Scope): Standing[] {
  const scored = experiment.systems.flatMap((system) => {
    const score = scoreOf(experiment, system, scope);
    return typeof score === 'string' ? [] : { system, score };
  });
  return [true, false].flatMap((isRanked) =>
    withRanks(
      scored.filter(({ score }) => isRankable(score) === isRanked),
      ({ score }) => score.mean,
      scope[0].metrics[0],
    ).map(([each, rank]) => ({ ...each, rank: isRanked ? rank : null })),
  );
}

/** All systems, with those that have no score last. */
export function inRankOrder(experiment: ScoredExperiment, scope: Scope): Omit<Standing, 'score'>[] {
  const ranked = rankSystems(experiment, scope);
  const others = experiment.systems.filter((system) => !ranked.some((each) => each.system === system));
  return [...ranked, ...others.map((system) => ({ system, rank: null }))];
}
