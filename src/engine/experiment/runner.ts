import { groupBy } from '../primitives/group-by.ts';
import type { Notice } from '../problems/notice.ts';
import { type Outcome, Refusal } from '../problems/refusal.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { addedColumns, type CountTable, linedUp, sparseColumn } from '../scoring/metrics/count-table.ts';
import { builtInMetric, type Metric, metricNamed } from '../scoring/metrics/metric.ts';
import { sum } from '../scoring/metrics/scores.ts';
import { buildReport, type Report } from '../scoring/report/report.ts';
import { bareResult, type PairResult, resultOf } from '../scoring/report/result.ts';
import { type Sampling, seedFor } from './bootstrap.ts';
import { outputsOf } from './experiment.ts';
import { type Scope, type ScoredExperiment, scoreOf, type System } from './ranking.ts';
import type { Pair } from './setup.ts';
import { inUnits } from './units.ts';

/**
 * The heavy work of every experiment: scoring pairs, and resampling their counts. It is yielded in batches, so that
 * the library can do it at once, and the app and the command on threads.
 */

/** Calls of one task, on plain data. Those of a group gain from sharing a thread. */
export interface Batch<Call = unknown, Result = unknown> {
  stage: string;
  task: 'open' | 'join' | 'score' | 'resample';
  groups: Call[][];
  /** Whether a call gains so much that no other thread should take it. */
  staysInGroup?(call: Call): boolean;
  onDone(call: Call, result: Result): void;
}

export type Steps<Result> = Generator<Batch, Result, void>;

/** Gives the results in the order of the calls. */
export function* resultsOfAll<Call, Result>(
  stage: string,
  task: Batch['task'],
  calls: Call[],
): Steps<Result[]> {
  const results = new Map<Call, Result>();
  const onDone = (call: Call, result: Result): void => void results.set(call, result);
  yield { stage, task, groups: calls.map((call) => [call]), onDone };
  return calls.map((call) => results.get(call) as Result);
}

export interface ScoreRequest {
  /** The names of the metrics to score, or else a whole report is made. */
  metrics?: readonly string[];
  /** Those whose counts are wanted too. */
  counted: readonly string[];
}

/** A pair's counts by metric, for resampling. */
interface PairCounts {
  goldChecksum: string;
  tables: Record<string, CountTable>;
}

export interface ScoredPair {
  result: PairResult;
  report?: Report;
  /** Its warnings, without their places. */
  notices: Notice[];
  counts: PairCounts;
}

/** The task `score`, once its files are read. */
export function scoredPair(evaluation: Evaluation, goldChecksum: string, request: ScoreRequest): ScoredPair {
  const report = request.metrics ? undefined : buildReport(evaluation, goldChecksum);
  const result = report ?? resultOf(evaluation, goldChecksum, request.metrics?.map(metricNamed) ?? []);
  const tables = request.counted.map((name) => [name, metricNamed(name).statistics(inUnits(evaluation))]);
  return {
    result: bareResult(result),
    report,
    notices: evaluation.notices.flatMap((each) => (each.severity === 'info' ? [] : { ...each, places: [] })),
    counts: { goldChecksum, tables: Object.fromEntries(tables) },
  };
}

/** The counts of the latest pairs, so that a test need not read their files again. */
export class CountCache {
  private readonly entries = new Map<string, PairCounts & { size: number }>();
  private size = 0;

  /** `usual` names the metrics that are counted whenever a pair is scored. A count takes four bytes. */
  constructor(
    readonly usual: readonly string[],
    private readonly capacity: number,
  ) {}

  get(pair: Pair): PairCounts | undefined {
    return this.entries.get(pair.key);
  }

  add({ key }: Pair, counts: PairCounts): void {
    const known = this.entries.get(key);
    const tables = { ...known?.tables, ...counts.tables };
    // Metrics share many columns.
    const columns = new Set(
      Object.values(tables).flatMap((table) => table.columns.map((each) => each.counts)),
    );
    const size = sum([...columns].map(({ length }) => length));
    this.size += size - (known?.size ?? 0);
    this.entries.set(key, { ...counts, tables, size });
    for (const [oldest, old] of this.entries) {
      if (this.size <= this.capacity) break;
      this.entries.delete(oldest);
      this.size -= old.size;
    }
  }
}

export function* scorePairs(
  pairs: readonly Pair[],
  { metrics, counted = [] }: Partial<ScoreRequest>,
  cache: CountCache,
  onScored: (pair: Pair, outcome: Outcome<ScoredPair>) => void,
): Steps<void> {
  const request = { metrics, counted: [...new Set([...cache.usual, ...counted])] };
  yield {
    stage: 'Scoring',
    task: 'score',
    groups: groupBy(pairs, ({ gold, system }) => (system.isTokenizer ? system : gold).file).map((group) =>
      group.map((pair) => ({ ...request, pair })),
    ),
    staysInGroup: ({ pair }: { pair: Pair }) => !!pair.system.isTokenizer,
    onDone({ pair }: { pair: Pair }, outcome: Outcome<ScoredPair>) {
      if (outcome.ok) cache.add(pair, outcome.value.counts);
      onScored(pair, outcome);
    },
  };
}

function averaged(runs: readonly CountTable[]): CountTable {
  if (runs.length === 1) return runs[0];
  const size = Math.max(...runs.map((run) => run.size));
  const { classes, columns } = linedUp(runs);
  const meanOf = (total: number): number => total / runs.length;
  return {
    size,
    classes,
    columns: columns.map((each) => sparseColumn(addedColumns(each, size).map(meanOf))),
  };
}

/** One system on one data set and metric. */
export interface ResampledSeries {
  /** Averaged over the runs that have an output. */
  table: CountTable;
  /** The share of the runs that have one. The others count as 0. */
  share: number;
  /** It follows from the gold, and so puts data sets in an order that their names do not change. */
  seed: number;
  /** In each resample. */
  scores: Float64Array;
}

export interface Resamples {
  sampling: Sampling;
  /** By `seriesKey`. */
  series: Map<string, ResampledSeries>;
}

/** Null if no run has an output. */
export function seriesKey({ outputs }: System, dataset: number, { name }: Metric): string | null {
  const keys = outputs.map((run) => (run[dataset]?.result ? (run[dataset].pair?.key ?? 'gone') : ''));
  return keys.some(Boolean) ? `${keys.join()} ${name}` : null;
}

type Wanted = { key: string; dataset: number; metric: Metric; pairs: Pair[]; share: number };

/** The series that these scopes need, each once. */
function seriesIn(experiment: ScoredExperiment, scopes: readonly Scope[]): Wanted[] {
  const wanted = new Map<string, Wanted>();
  for (const system of experiment.systems)
    for (const { dataset, metrics } of scopes.flat())
      for (const metric of metrics) {
        const key = seriesKey(system, dataset, metric);
        if (!key || wanted.has(key)) continue;
        const pairs = outputsOf(system, dataset).flatMap(({ pair, result }) => (result ? pair : []));
        const score = scoreOf(experiment, system, [{ dataset, metrics: [metric] }]);
        if (typeof score !== 'string' && pairs.every((pair) => pair !== null))
          wanted.set(key, { key, dataset, metric, pairs, share: pairs.length / system.runs.length });
      }
  return [...wanted.values()];
}

/**
 * Resamples within each data set. Its seed follows from the gold's checksum, so a system has the same resamples in
 * every experiment, and different data sets have independent ones. `customCounts` gives those of a benchmark's own metrics.
 */
export function* resampleScopes(
  experiment: ScoredExperiment,
  scopes: readonly Scope[],
  sampling: Sampling,
  cache: CountCache,
  customCounts: (pair: Pair, metric: Metric) => CountTable | undefined = () => undefined,
): Steps<Resamples> {
  const wanted = seriesIn(experiment, scopes);
  const pairs = [...new Map(wanted.flatMap((each) => each.pairs.map((pair) => [pair.key, pair]))).values()];
  const counted = [...new Set(wanted.map(({ metric }) => metric.name))].filter(builtInMetric);
  const known = new Map(pairs.map((pair) => [pair.key, cache.get(pair)]));
  const lacking = pairs.filter(
    ({ key }) => !counted.every((name) => known.get(key)?.tables[name]) || !known.get(key),
  );
  yield* scorePairs(lacking, { metrics: [], counted }, cache, ({ key }, outcome) => {
    if (!outcome.ok) throw new Refusal(outcome.notices);
    known.set(key, outcome.value.counts);
  });

  const found = wanted.flatMap(({ key, dataset, metric, pairs: own, share }) => {
    const counts = own.map((pair) => known.get(pair.key) as PairCounts);
    const tables = own.map((pair, run) => customCounts(pair, metric) ?? counts[run].tables[metric.name]);
    const seed = seedFor(counts[0].goldChecksum, sampling);
    return tables.every(Boolean)
      ? { key, dataset, seed, share, metric: metric.name, table: averaged(tables) }
      : [];
  });
  const jobs = groupBy(found, ({ dataset }) => dataset).map((series) => ({
    ...sampling,
    seed: series[0].seed,
    series,
  }));
  const scores = yield* resultsOfAll<object, Float64Array[]>('Resampling', 'resample', jobs);
  const series = jobs.flatMap((job, j) =>
    job.series.map((each, i): [string, ResampledSeries] => [each.key, { ...each, scores: scores[j][i] }]),
  );
  return { sampling, series: new Map(series) };
}
