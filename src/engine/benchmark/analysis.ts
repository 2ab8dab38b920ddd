import { fiveNumbers, type FiveNumbers } from '../analysis/quantiles.ts';
import { groupBy, recordOf } from '../primitives/group-by.ts';
import { METRIC_NAMES } from '../scoring/metrics/metric.ts';
import { mean } from '../scoring/metrics/scores.ts';
import type { Leaderboard, LeaderboardRow, TagsetLeaderboard } from './model.ts';

const DEFAULT_TASKS: readonly string[] = ['Tokens', 'Sentences', 'Words', 'UPOS', 'XPOS', 'Lemmas'];

export interface AnalysisChoice {
  tasks: readonly string[];
  /** Each is a `datasetKey`. */
  leftOut: readonly string[];
  byEmbeddings: boolean;
}

/** The rows that share a tagset and model. */
export interface Group {
  label: string;
  /** The mean F1 of each chosen task, over its rows and data sets. */
  vector: number[];
  /** Of all the scores behind those means. */
  spread: FiveNumbers;
}

export interface SpeedPoint {
  label: string;
  /** Tokens per second. */
  speed: number;
  /** The mean of the row's vector. */
  quality: number;
}

export interface Analysis {
  groups: Group[];
  speeds: Record<'cpu' | 'gpu', SpeedPoint[]>;
  omitted: { label: string; reason: string }[];
}

export function datasetKey(tagset: string, dataset: string): string {
  return `${tagset}/${dataset}`;
}

/** Those that some data set scores. */
export function tasksIn({ tagsets }: Leaderboard): string[] {
  const scored = tagsets.flatMap(({ datasets }) => datasets.flatMap(({ tasks }) => tasks));
  return METRIC_NAMES.filter((task) => scored.includes(task));
}

/** NLPre's six, as far as they are scored. Fewer than three always correlate perfectly, so then it is all. */
export function defaultTasks(leaderboard: Leaderboard): string[] {
  const all = tasksIn(leaderboard);
  const usual = all.filter((task) => DEFAULT_TASKS.includes(task));
  return usual.length >= 3 ? usual : all;
}

/** A row's F1 scores for each chosen task, or why it cannot be set beside the others. */
function scoresOf(
  board: TagsetLeaderboard,
  row: LeaderboardRow,
  { tasks, leftOut }: AnalysisChoice,
): number[][] | string {
  const parts = board.datasets
    .filter(({ id }) => !leftOut.includes(datasetKey(board.id, id)))
    .map((dataset) => ({ dataset, ...row.scores[dataset.id] }))
    .filter(({ dataset, unranked, f1 }) => {
      const isAbsent = unranked ? unranked.code === 'incomplete' : Object.keys(f1).length === 0;
      return !(dataset.optional && isAbsent);
    });
  const unranked = parts.find((part) => part.unranked)?.unranked;
  if (unranked) return unranked.reason;
  const scores = tasks.map((task) =>
    parts.filter(({ dataset }) => dataset.tasks.includes(task)).map(({ f1 }) => f1[task]?.value),
  );
  const lacking = tasks.filter((_, i) => scores[i].length === 0 || scores[i].includes(undefined));
  return lacking.length > 0 ? `It lacks scores for ${lacking.join(', ')}.` : (scores as number[][]);
}

/** Published scores are never averaged with scored ones, since they need not be on the same gold. */
export function analyse({ tagsets }: Leaderboard, choice: AnalysisChoice): Analysis {
  const isMixed = new Set(tagsets.flatMap(({ rows }) => rows.map(({ source }) => source))).size > 1;
  const all = (choice.tasks.length > 0 ? tagsets : []).flatMap((board) =>
    board.rows.map((row) => {
      const kind = [tagsets.length > 1 && board.name, isMixed && row.source === 'published' && 'published'];
      const labelWith = (embeddings?: string): string =>
        [row.model, embeddings, ...kind].filter(Boolean).join(' · ');
      const group = labelWith(choice.byEmbeddings ? row.embeddings : undefined);
      return { row, board, group, label: labelWith(row.embeddings), scores: scoresOf(board, row, choice) };
    }),
  );
  const kept = all.flatMap(({ scores, ...each }) => (typeof scores === 'string' ? [] : { ...each, scores }));
  return {
    groups: groupBy(kept, ({ board, group }) => `${board.id}/${group}`).map((same) => ({
      label: same[0].group,
      vector: choice.tasks.map((_, task) => mean(same.flatMap(({ scores }) => scores[task]))),
      spread: fiveNumbers(same.flatMap(({ scores }) => scores.flat())),
    })),
    speeds: recordOf(['cpu', 'gpu'], (device) =>
      kept.flatMap(({ label, scores, row: { [device]: speed } }) =>
        speed ? { label, speed, quality: mean(scores.map(mean)) } : [],
      ),
    ),
    omitted: all.flatMap(({ label, scores }) =>
      typeof scores === 'string' ? { label, reason: scores } : [],
    ),
  };
}
