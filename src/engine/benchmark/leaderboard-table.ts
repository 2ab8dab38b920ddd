import { leadOf, builtInMetric, customMetric } from '../scoring/metrics/metric.ts';
import {
  notesOnScores,
  type ScoreCell,
  type ScoreColumn,
  type ScoreTable,
} from '../experiment/score-table.ts';
import { datasetsIn, tasksWith } from './as-experiment.ts';
import { OVERALL } from './config-schema.ts';
import {
  AVERAGE,
  type LeaderboardRow,
  type Measure,
  type RankedScore,
  type RowScores,
  type TagsetLeaderboard,
} from './model.ts';
import { customName } from './parse-config.ts';

/** A leaderboard, scored here or opened from a file, as tables. */

export const MEASURE_NAMES = { f1: 'F1', alignedAccuracy: 'Aligned accuracy' } satisfies Record<
  Measure,
  string
>;

/** One ranking: a tagset on one data set or overall, in one measure. */
export interface LeaderboardView {
  board: TagsetLeaderboard;
  customMetrics: readonly string[];
  /** A data set's id, or `overall`. */
  scopeId: string;
  measure: Measure;
  /** The column that gives the ranks. By default, or if there is none of this name, Average. */
  by?: string | null;
}

export function scopeName({ datasets }: TagsetLeaderboard, scopeId: string): string {
  return datasets.find(({ id }) => id === scopeId)?.name ?? 'Overall';
}

export function tasksShown({ board, scopeId, measure }: LeaderboardView): string[] {
  const tasks = datasetsIn(board.datasets, scopeId).flatMap((each) => each.tasks);
  return tasksWith(measure, tasks);
}

/** The one that gives the ranks comes first, as in an experiment's table. */
function columnsOf({ customMetrics, by }: Omit<LeaderboardView, 'scopeId'>, tasks: string[]): ScoreColumn[] {
  const labels = [AVERAGE, ...tasks, ...customMetrics.map(customName)];
  const main = labels.find((label) => label === by) ?? AVERAGE;
  return [...new Set([main, ...labels])].map((label) => ({
    label,
    metric: builtInMetric(label) ?? customMetric(label),
    dataset: null,
    isMain: label === main,
  }));
}

function scoreIn(
  scores: RowScores,
  measure: Measure,
  label: string,
): RankedScore | { error: string } | undefined {
  const custom = Object.entries(scores.custom ?? {}).find(([name]) => customName(name) === label);
  return custom?.[1] ?? scores[measure][label];
}

function cellIn(scores: RowScores, measure: Measure, { label, isMain }: ScoreColumn): ScoreCell {
  const found = scoreIn(scores, measure, label);
  if (!found) return scores.notPredicted?.includes(label) ? { words: 'not predicted' } : {};
  if ('error' in found) return { words: 'failed', reason: found.error };
  const { value: mean, sd = null, marks = [], interval, p } = found;
  return { score: { mean, sd, marks }, ...(isMain && { interval, p }) };
}

function notesOnLayers({ board, scopeId }: LeaderboardView, rows: readonly LeaderboardRow[]): string[] {
  const ofGold = datasetsIn(board.datasets, scopeId).flatMap(({ id, name, tasks }) => {
    const noted = rows.flatMap(({ scores }) => scores[id].notAnnotated ?? []);
    const lacking = tasksWith('f1', noted);
    const outcome = lacking.some((task) => tasks.includes(task))
      ? 'Those scores say nothing about a system.'
      : 'No such task counts there.';
    const cause = lacking.some((task) => ['Tokens', 'Words'].includes(builtInMetric(task)?.basis ?? ''))
      ? ' It records no spacing, so its raw text gives the tokens away.'
      : '';
    return lacking.length > 0
      ? `The gold of ${name} is not annotated for ${lacking.join(', ')}.${cause} ${outcome}`
      : [];
  });
  const lacking = ({ scores }: LeaderboardRow): string | undefined =>
    scores[scopeId].notPredicted?.join(', ');
  const ofSystems = [...new Set(rows.flatMap((row) => lacking(row) ?? []))].map((tasks) => {
    const models = rows.filter((row) => lacking(row) === tasks).map(({ model }) => model);
    return `${tasks}: entered but not predicted by ${models.join(', ')}.`;
  });
  return [...ofGold, ...ofSystems];
}

/** Ranked rows, then unranked ones, then those without a score, and then the same of published rows. */
export function leaderboardTable(view: LeaderboardView, source?: LeaderboardRow['source']): ScoreTable {
  const { board, scopeId, measure } = view;
  const own = board.rows.filter((row) => row.source === (source ?? row.source));
  const columns = columnsOf(source === 'published' ? { ...view, customMetrics: [] } : view, tasksShown(view));
  const [main] = columns;
  const rows = own
    .map(({ id, model, embeddings = '', runs = 1, cpu, gpu, source, scores: { [scopeId]: scores } }) => {
      const found = scoreIn(scores, measure, main.label);
      const { value, rank = null } = found && 'value' in found ? found : {};
      return {
        id,
        name: model,
        rank,
        runs,
        labels: { Embeddings: embeddings, Status: scores.unranked?.code ?? source },
        facts: { CPU: cpu, GPU: gpu },
        cells: columns.map((column) => cellIn(scores, measure, column)),
        tier: (source === 'published' ? 3 : 0) + (rank ? 0 : value === undefined ? 2 : 1),
        value: value ?? 0,
      };
    })
    .sort((a, b) => a.tier - b.tier || leadOf(main.metric, b.value, a.value));
  return {
    title: `${board.name}, ${scopeName(board, scopeId)}: ${MEASURE_NAMES[measure]}`,
    heading: 'Model',
    columns,
    rows,
    notes: [...notesOnScores(rows), ...notesOnLayers(view, own)],
  };
}

/** One row's scores, with a row for each data set and one for their mean. */
export function datasetsTable(
  view: Omit<LeaderboardView, 'scopeId'>,
  { model, scores, runs = 1 }: LeaderboardRow,
): ScoreTable {
  const { board } = view;
  const tasks = board.datasets.flatMap((each) => each.tasks);
  const columns = columnsOf(view, tasksWith(view.measure, tasks));
  const rows = [...board.datasets.map(({ id }) => id), ...(board.datasets.length > 1 ? [OVERALL] : [])].map(
    (id) => ({
      id,
      name: scopeName(board, id),
      rank: null,
      runs,
      cells: columns.map((column) => cellIn(scores[id], view.measure, column)),
    }),
  );
  return { title: `Results of ${model}`, heading: 'Data set', columns, rows, notes: notesOnScores(rows) };
}
