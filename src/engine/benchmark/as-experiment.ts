import { runLabel } from '../experiment/experiment.ts';
import { byName } from '../experiment/path-names.ts';
import { isAnnotated, type Output, type Scope, type ScoredExperiment } from '../experiment/ranking.ts';
import { pairOf } from '../experiment/setup.ts';
import { groupBy } from '../primitives/group-by.ts';
import {
  ALIGNED_ACCURACIES,
  customMetric,
  type Metric,
  METRIC_NAMES,
  metricNamed,
} from '../scoring/metrics/metric.ts';
import { OVERALL } from './config-schema.ts';
import { codeKey } from './custom-metric/pending.ts';
import { awaitedGold, isCurrent, loadedGold } from './gold.ts';
import {
  AVERAGE,
  type Benchmark,
  type Dataset,
  type DatasetResult,
  type Measure,
  MEASURES,
  nameOf,
  type SubmissionRecord,
  type Tagset,
} from './model.ts';

/** One tagset of a benchmark is an experiment, with an Average over tasks. */

export interface TagsetExperiment extends ScoredExperiment {
  /** Each system's submissions, one for each run. */
  entries: SubmissionRecord[][];
  /** For each data set, those whose layer its gold has. */
  tasks: string[][];
  columns: { scopeId: string; measure: Measure | 'custom'; label: string; scope: Scope }[];
}

/** The tasks that have this measure, in the order of the official table. */
export function tasksWith(measure: Measure, tasks: readonly string[]): string[] {
  return METRIC_NAMES.filter(
    (task) => tasks.includes(task) && (measure === 'f1' || ALIGNED_ACCURACIES.has(task)),
  );
}

/** The data sets behind a data set's id, or behind `overall`. */
export function datasetsIn<T extends Pick<Dataset, 'id' | 'optional'>>(
  datasets: readonly T[],
  scopeId: string,
): T[] {
  return datasets.filter(({ id, optional }) => (scopeId === OVERALL ? !optional : id === scopeId));
}

export function modelName({ details: { model, embeddings } }: SubmissionRecord): string {
  return embeddings ? `${model}, ${embeddings}` : model;
}

/** The submissions of each row. Of two rows with one score, the first must not be whichever came first. */
export function entriesOf(submissions: readonly SubmissionRecord[]): SubmissionRecord[][] {
  return groupBy(
    submissions.toSorted((a, b) => byName({ name: modelName(a) }, { name: modelName(b) })),
    (each) => (each.run === undefined ? each : `${each.tagset}/${modelName(each)}`),
  );
}

function outputOf(
  benchmark: Benchmark,
  tagset: Tagset,
  submission: SubmissionRecord,
  dataset: Dataset,
): Output | null {
  const stored = submission.results[dataset.id] as DatasetResult | undefined;
  if (!stored) return null;
  const { system, gold, options, signature = '', unofficial, scores, refused, custom } = stored;
  const { record, config } = benchmark;
  const awaited = awaitedGold(benchmark, tagset, dataset);
  const isStale = !!gold && !isCurrent(stored, awaited ?? loadedGold(record, tagset, dataset), config);
  const own = config.metrics.flatMap(({ name, code }) => {
    const score = custom?.[codeKey(code)];
    return score && 'value' in score ? [[name, { value: score.value, status: 'scored' }]] : [];
  });
  return {
    id: `${submission.id}/${dataset.id}`,
    name: runLabel(modelName(submission), submission.run),
    pair: system && gold && !isStale && !awaited ? pairOf(gold, system, options) : null,
    result: scores
      ? { signature, unofficial, scores: { ...scores, ...Object.fromEntries(own) } }
      : refused && !isStale
        ? null
        : undefined,
    isStale,
  };
}

const metricFor = (measure: Measure, task: string): Metric =>
  (measure === 'alignedAccuracy' && ALIGNED_ACCURACIES.get(task)) || metricNamed(task);

/** Of the published submissions. */
export function tagsetExperiment(benchmark: Benchmark, tagset: Tagset): TagsetExperiment {
  const { config, submissions } = benchmark;
  const { datasets } = tagset;
  const entries = entriesOf(submissions.filter((each) => each.published && each.tagset === tagset.id));
  const experiment = {
    datasets: datasets.map((dataset) => ({ name: nameOf(dataset), isOptional: dataset.optional })),
    systems: entries.map((runs) => ({
      id: runs[0].id,
      name: modelName(runs[0]),
      runs: runs.map(({ run = '' }) => run),
      outputs: runs.map((run) => datasets.map((dataset) => outputOf(benchmark, tagset, run, dataset))),
      skips: METRIC_NAMES.filter((task) => runs.some(({ tasks }) => tasks && !tasks.includes(task))).flatMap(
        (task) => MEASURES.map((measure) => metricFor(measure, task).name),
      ),
    })),
    missingIsZero: config.missing === 'zero',
  };
  const tasks = datasets.map((dataset, d) =>
    dataset.tasks.filter((task) => isAnnotated(experiment, d, metricNamed(task))),
  );

  const columns = [...datasets.map(({ id }) => id), OVERALL].flatMap((scopeId) => {
    const covered = datasetsIn(datasets, scopeId).map((dataset) => datasets.indexOf(dataset));
    const scopeWith = (metricsOf: (tasks: string[]) => Metric[]): Scope =>
      covered
        .map((dataset) => ({ dataset, metrics: metricsOf(tasks[dataset]) }))
        .filter(({ metrics }) => metrics.length > 0);
    // Across data sets, Average is the mean of their Averages, and so not the mean of the columns.
    const ofTasks = MEASURES.flatMap((measure) =>
      [AVERAGE, ...METRIC_NAMES].map((label) => ({
        measure,
        label,
        scope: scopeWith((own) =>
          tasksWith(measure, own).flatMap((task) =>
            label === AVERAGE || label === task ? metricFor(measure, task) : [],
          ),
        ),
      })),
    );
    const ofCustom = config.metrics.map(({ name }) => ({
      measure: 'custom' as const,
      label: name,
      scope: scopeWith(() => [customMetric(name)]),
    }));
    return [...ofTasks, ...ofCustom].flatMap((column) =>
      column.scope.length > 0 ? { scopeId, ...column } : [],
    );
  });
  return { ...experiment, entries, tasks, columns };
}
