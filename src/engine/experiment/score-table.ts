import { formatScore, leadOf, type Metric } from '../scoring/metrics/metric.ts';
import { coverageText } from '../scoring/report/labels.ts';
import type { PairResult } from '../scoring/report/result.ts';
import { type Interval } from './bootstrap.ts';
import { isRankable, type Mark, marksOn, type System, resultsOf, type Score } from './ranking.ts';
import type { BaselineTest } from './resamples.ts';
import { signedScore } from './verdict.ts';

/** The one model of a table of systems. The screen, the terminal and every export render it. */

export interface ScoreColumn {
  label: string;
  /** The heading over it and its neighbours, where a data set has several metrics. */
  group?: string;
  metric: Pick<Metric, 'name' | 'unit' | 'better' | 'decimals'>;
  /** The place of its data set, or null for an average over several. */
  dataset: number | null;
  /** It decides the rank. */
  isMain: boolean;
}

export interface ScoreCell {
  score?: Omit<Score, 'runs'>;
  /** In place of a score, with more on why. */
  words?: string;
  reason?: string;
  test?: BaselineTest;
  interval?: Interval;
  /** Against the row ranked above. */
  p?: number;
}

export interface ScoreRow {
  id: string;
  name: string;
  rank: number | null;
  runs: number;
  /** By heading: what else names the row, and what was stated and not measured. */
  labels?: Record<string, string>;
  facts?: Record<string, number | undefined>;
  cells: ScoreCell[];
}

export interface ScoreTable {
  title: string;
  /** What a row is. */
  heading: string;
  columns: ScoreColumn[];
  rows: ScoreRow[];
  /** What a reader needs beside the scores. */
  notes: string[];
}

const MARKS: Record<Mark, [sign: string, meaning: string]> = {
  unofficial: [
    '†',
    'Unofficial: the texts differ, a tree is broken or a tokenizer loses text, so it is not comparable and takes no rank',
  ],
  unfair: [
    '¶',
    'Not a fair comparison: it rests on a label map, another annotation scheme, or what may be a copy of gold',
  ],
  'not-predicted': ['‡', 'Includes the official score of an output that does not predict this layer'],
  'not-annotated': ['§', 'Includes the official score on gold that does not annotate this layer'],
  zero: ['°', 'Includes a missing or refused output, counted as 0'],
  stale: ['~', 'Stale: the gold or the options have changed since it was scored, so it takes no rank'],
};

export const MARK_NAMES = Object.keys(MARKS) as Mark[];

export function signsOf(marks: readonly Mark[]): string {
  return marks.map((mark) => MARKS[mark][0]).join('');
}

/** For places that show no score to put its signs on. */
export function markedName(system: System, metric: string): string {
  const marks = resultsOf([system]).flatMap((result) => marksOn(result, metric));
  return system.name + signsOf([...new Set(marks)].sort());
}

/** A line for each sign. */
export function legendOf(marks: readonly Mark[]): string[] {
  return MARK_NAMES.filter((mark) => marks.includes(mark)).map((mark) => `${MARKS[mark].join(' ')}.`);
}

/** What must be said of an output wherever its scores go. */
export function cautionsOn(name: string, { unofficial, coverage, scores }: PairResult): string[] {
  const unfair = Object.keys(scores).filter(
    (metric) => scores[metric].isUnfair && scores[metric].status === 'scored',
  );
  return [
    ...(coverage ? [`${name} is scored ${coverageText(coverage)}.`] : []),
    ...(unofficial ? [`UNOFFICIAL (${name}): ${unofficial}`] : []),
    ...(unfair.length > 0 ? [`UNFAIR (${name}): ${unfair.join(', ')}. ${legendOf(['unfair'])}`] : []),
  ];
}

export function scoreText(metric: ScoreColumn['metric'], { mean, sd, marks }: Omit<Score, 'runs'>): string {
  return formatScore(metric, mean) + (sd === null ? '' : ` ± ${formatScore(metric, sd)}`) + signsOf(marks);
}

export function differenceText(
  metric: ScoreColumn['metric'],
  { difference, significant }: BaselineTest,
): string {
  return signedScore(metric, difference) + (significant ? '*' : '');
}

/** For each column, the cells with its best score, unless all are equal. */
export function bestCells({ columns, rows }: ScoreTable): Set<ScoreCell> {
  const best = columns.flatMap(({ metric }, c) => {
    const scored = rows.map(({ cells }) => cells[c]).filter(({ score }) => score);
    const lead = ({ score }: ScoreCell): number => leadOf(metric, score?.mean ?? 0);
    const rivals = scored.filter(
      ({ score }) => score && isRankable(score) && !score.marks.some((mark) => mark.startsWith('not-')),
    );
    const most = Math.max(...rivals.map(lead));
    return scored.every((cell) => lead(cell) === most) ? [] : rivals.filter((cell) => lead(cell) === most);
  });
  return new Set(best);
}

export const NOT_SCORED = 'not scored';

/** On the spread and the signs in these rows. */
export function notesOnScores(rows: readonly ScoreRow[]): string[] {
  const scores = rows.flatMap(({ cells }) => cells.flatMap(({ score }) => score ?? []));
  return [
    ...(scores.some(({ sd }) => sd !== null)
      ? ['A cell is the mean over runs ± the sample standard deviation.']
      : []),
    ...legendOf(scores.flatMap(({ marks }) => marks)),
  ];
}
