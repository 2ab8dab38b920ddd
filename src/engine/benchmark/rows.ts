import { checksumOf } from '../primitives/checksum.ts';
import { encodeUtf8 } from '../primitives/utf8.ts';
import { METRICS } from '../scoring/metrics/metrics.ts';
import { mean } from '../scoring/metrics/scores.ts';
import { averageAcross, tasksWith, withAverage, type ColumnScores, type MeanOf } from './averages.ts';
import { OVERALL } from './config-schema.ts';
import { isCurrent, loadedGold, type GoldFileSpec } from './gold.ts';
import {
  MEASURES,
  type BenchmarkRecord,
  type Config,
  type CustomScore,
  type Dataset,
  type DatasetResult,
  type LeaderboardRow,
  type Measure,
  type MissingLayers,
  type RowScores,
  type SubmissionRecord,
  type Tagset,
} from './model.ts';

export interface TagsetContext {
  record: BenchmarkRecord;
  config: Config;
  tagset: Tagset;
}

export function codeKey(code: string): string {
  return checksumOf(encodeUtf8(code));
}

export function nameOf({ id, name }: Dataset | Tagset): string {
  return name ?? id;
}

export function goldTitle({ tagset, dataset, split }: GoldFileSpec): string {
  return `${nameOf(dataset)} (${nameOf(tagset)}, ${split})`;
}

/** A submission's figures for each data set and overall, from one figure for each file and task. */
export function columnScoresOf<T>(
  { config, tagset }: TagsetContext,
  submission: SubmissionRecord,
  measure: Measure,
  kind: { of: (result: DatasetResult, dataset: Dataset) => ColumnScores<T>; zero: T; mean: MeanOf<T> },
): Record<string, ColumnScores<T>> {
  const parts = tagset.datasets.map((dataset) => {
    const result = submission.results[dataset.id] as DatasetResult | undefined;
    const tasks = tasksWith(measure, dataset.tasks);
    const scoresZero = config.missing === 'zero' && !dataset.optional && (!result || result.refused);
    const own = result?.scores ? kind.of(result, dataset) : {};
    const entered = tasks.filter((task) => submission.tasks?.includes(task) ?? true);
    return {
      dataset,
      tasks,
      figures: withAverage<T>(
        Object.fromEntries(entered.map((task) => [task, scoresZero ? kind.zero : own[task]])),
        tasks,
        kind.mean,
      ),
    };
  });
  return {
    ...Object.fromEntries(parts.map(({ dataset, figures }) => [dataset.id, figures])),
    [OVERALL]: averageAcross(
      parts.filter(({ dataset }) => !dataset.optional),
      kind.mean,
    ),
  };
}

function standings(figures: ColumnScores<number>): RowScores[Measure] {
  return Object.fromEntries(Object.entries(figures).map(([column, value]) => [column, { value }]));
}

function unrankedIn(
  { record, config, tagset }: TagsetContext,
  dataset: Dataset,
  result: DatasetResult | undefined,
): RowScores['unranked'] {
  const name = nameOf(dataset);
  const scoresZero = config.missing === 'zero' && !dataset.optional;
  if (result?.gold && !isCurrent(result, loadedGold(record, tagset, dataset), config))
    return { code: 'stale', reason: `The gold or the options of ${name} have changed since it was scored.` };
  if (result?.unofficial) return { code: 'unofficial', reason: `On ${name}, ${result.unofficial}.` };
  if (result?.scores || (scoresZero && (!result || result.refused))) return undefined;
  return {
    code: 'incomplete',
    reason: `${name} ${!result ? 'was not submitted' : result.refused ? 'could not be scored' : 'is not scored yet'}.`,
  };
}

function customScores(
  { config }: TagsetContext,
  results: (DatasetResult | undefined)[],
): Record<string, CustomScore> {
  const entries = config.metrics.flatMap(({ name, code }): [string, CustomScore][] => {
    const scores = results.map((result) => result?.custom?.[codeKey(code)]);
    const values = scores.flatMap((score) => (score && 'value' in score ? [score.value] : []));
    const failed = scores.find((score) => score && 'error' in score);
    return failed
      ? [[name, failed]]
      : values.length === scores.length
        ? [[name, { value: mean(values) }]]
        : [];
  });
  return Object.fromEntries(entries);
}

/** Of the tasks that count for this submission on these data sets. */
function missingLayersIn({ tasks, results }: SubmissionRecord, datasets: readonly Dataset[]): MissingLayers {
  const entries = (['notPredicted', 'notAnnotated'] as const).map((lack) => {
    const lacking = (tasks ?? METRICS).filter((task) =>
      datasets.some((dataset) => dataset.tasks.includes(task) && results[dataset.id]?.[lack]?.includes(task)),
    );
    return [lack, lacking] as const;
  });
  return Object.fromEntries(entries.filter(([, lacking]) => lacking.length > 0));
}

export function scoredRow(context: TagsetContext, submission: SubmissionRecord): LeaderboardRow {
  const [f1, alignedAccuracy] = MEASURES.map((measure) =>
    columnScoresOf<number>(context, submission, measure, {
      of: ({ scores = {} }) =>
        Object.fromEntries(
          Object.entries<Record<Measure, number | null>>(scores).map(([task, score]) => [
            task,
            score[measure],
          ]),
        ),
      zero: 0,
      mean,
    }),
  );
  const { datasets } = context.tagset;
  const scopes = [
    ...datasets.map((dataset) => [dataset.id, [dataset]] as const),
    [OVERALL, datasets.filter(({ optional }) => !optional)] as const,
  ];
  const scores = scopes.map(([id, covered]): [string, RowScores] => {
    const unranked = covered
      .map((dataset) => unrankedIn(context, dataset, submission.results[dataset.id]))
      .find(Boolean);
    const custom = customScores(
      context,
      covered.map((dataset) => submission.results[dataset.id]),
    );
    return [
      id,
      {
        f1: standings(f1[id]),
        alignedAccuracy: standings(alignedAccuracy[id]),
        ...missingLayersIn(submission, covered),
        ...(unranked && { unranked }),
        ...(context.config.metrics.length > 0 && { custom }),
      },
    ];
  });
  return { id: submission.id, source: 'scored', ...submission.details, scores: Object.fromEntries(scores) };
}

/** A figure that its source gives stands. Only those that it leaves out are averaged. */
export function publishedRows({ config, tagset }: TagsetContext): LeaderboardRow[] {
  return (config.published?.rows ?? [])
    .filter((row) => row.tagset === tagset.id)
    .map(({ tagset: _, scores: given, ...details }, index) => {
      const [f1, alignedAccuracy] = MEASURES.map((measure): Record<string, ColumnScores<number>> => {
        const stated = (id: string): ColumnScores<number> =>
          Object.fromEntries(
            Object.entries(given[id]?.[measure] ?? {}).map(([column, value]) => [column, value / 100]),
          );
        const parts = tagset.datasets.map(({ id, optional, tasks: all }) => {
          const tasks = tasksWith(measure, all);
          return { id, optional, tasks, figures: { ...withAverage(stated(id), tasks, mean), ...stated(id) } };
        });
        // The source's own overall figures cover every data set that it reports, optional here or not.
        const covered = parts.filter(({ id, optional }) => !optional || (given[OVERALL] && given[id]));
        return {
          ...Object.fromEntries(parts.map(({ id, figures }) => [id, figures])),
          [OVERALL]: { ...averageAcross(covered, mean), ...stated(OVERALL) },
        };
      });
      const scores = Object.keys(f1).map((id) => [
        id,
        { f1: standings(f1[id]), alignedAccuracy: standings(alignedAccuracy[id]) },
      ]);
      return {
        id: `published-${index + 1}`,
        source: 'published',
        ...details,
        scores: Object.fromEntries(scores),
      };
    });
}
