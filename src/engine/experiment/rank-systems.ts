import type { Metric } from '../scoring/metrics/metrics.ts';
import { mean } from '../scoring/metrics/scores.ts';
import type { Status } from '../scoring/metrics/status.ts';
import type { Experiment, ExperimentDataset, ExperimentSystem } from './experiment.ts';
import {
  BY_DEPTH,
  emptyScore,
  type Figure,
  FIGURES,
  type FigureScore,
  type PairScores,
  pooledScore,
} from './figures.ts';
import { type Spread, spreadOf } from './run-statistics.ts';

/** What must be said beside a score, and beside every average that uses it. */
export type Mark = Exclude<Status, 'scored'> | 'unofficial' | 'unfair' | 'zero';

export interface ScoreOverRuns extends Spread {
  runs: number[];
  marks: Mark[];
}

/** A figure is null where a run has no score. */
type Scores = Record<Figure, ScoreOverRuns | null>;

export interface RankedSystem extends ExperimentSystem {
  /** Like `outputs`, but null also for one that was refused or is not scored yet. */
  scored: (number | null)[][];
  /** By data set. */
  cells: Scores[];
  macro: Scores;
  pooled: Scores;
  /** Null without a macro average. Ties share a rank. */
  rank: number | null;
}

export interface Ranking {
  datasets: ExperimentDataset[];
  /** Best first, by the first of `figures`. */
  rows: RankedSystem[];
  figures: Figure[];
  missingIsZero: boolean;
  /** The distinct signatures of its pairs. */
  signatures: string[];
}

/** For each of a setup's outputs: its scores, null if it was refused, or undefined while it is not scored. */
export type OutputScores = readonly (PairScores | null | undefined)[];

/** Best first. Equal values share a rank. */
export function withRanks<T>(items: readonly T[], valueOf: (item: T) => number): [item: T, rank: number][] {
  const sorted = items.toSorted((a, b) => valueOf(b) - valueOf(a));
  const values = sorted.map(valueOf);
  return sorted.map((item, i) => [item, values.indexOf(values[i]) + 1]);
}

/** The figures that any output is scored on. */
export function figuresScored(scores: OutputScores): Figure[] {
  return FIGURES.filter((figure) => scores.some((each) => each?.figures[figure]?.status === 'scored'));
}

/** The deepest layer that gold and all systems have. */
export function deepestFigure(scores: OutputScores): Metric {
  return (
    BY_DEPTH.find((metric) => scores.every((each) => !each || each.figures[metric].status === 'scored')) ??
    'Words'
  );
}

type MarkedScore = FigureScore & { marks: Mark[] };

/** `runs` has each run's scores on the data sets that are meant. */
function overRuns(
  runs: (MarkedScore | null)[][],
  valueOf: (scores: MarkedScore[]) => number,
): ScoreOverRuns | null {
  if (runs.some((scores) => scores.includes(null))) return null;
  const whole = runs as MarkedScore[][];
  const values = whole.map(valueOf);
  return {
    ...spreadOf(values),
    runs: values,
    marks: [...new Set(whole.flat().flatMap(({ marks }) => marks))].sort(),
  };
}

const macroScore = (scores: FigureScore[]): number => mean(scores.map(({ value }) => value));

export function rankSystems(
  { datasets, systems }: Experiment,
  scores: OutputScores,
  figures: Figure[],
  { missingIsZero = false } = {},
): Ranking {
  const scoresAt = (output: number | null): OutputScores[number] => (output === null ? null : scores[output]);
  const examples = datasets.map((_, dataset) =>
    systems.flatMap(({ outputs }) => outputs.map((run) => scoresAt(run[dataset]))).find(Boolean),
  );
  const marked = (output: number | null, dataset: number, figure: Figure): MarkedScore | null => {
    const found = scoresAt(output);
    const score = found?.figures[figure];
    if (found && score) {
      const { status } = score;
      const marks = [
        ...(status === 'scored' ? [] : [status]),
        ...(found.unofficial ? (['unofficial'] as const) : []),
        ...(found.unfair.includes(figure) ? (['unfair'] as const) : []),
      ];
      return { ...score, marks };
    }
    if (found === undefined || !missingIsZero) return null;
    const example = examples[dataset]?.figures[figure] ?? {
      value: 0,
      status: 'scored',
      tallies: new Int32Array(),
    };
    return { ...emptyScore(example), marks: ['zero'] };
  };
  const byFigure = <T>(valueOf: (figure: Figure) => T): Record<Figure, T> =>
    Object.fromEntries(figures.map((figure) => [figure, valueOf(figure)])) as Record<Figure, T>;

  const rows = systems.map((system): RankedSystem => {
    const grid = byFigure((figure) =>
      system.outputs.map((run) => run.map((output, dataset) => marked(output, dataset, figure))),
    );
    return {
      ...system,
      scored: system.outputs.map((run) => run.map((output) => (scoresAt(output) ? output : null))),
      cells: datasets.map((_, dataset) =>
        byFigure((figure) =>
          overRuns(
            grid[figure].map((run) => [run[dataset]]),
            macroScore,
          ),
        ),
      ),
      macro: byFigure((figure) => overRuns(grid[figure], macroScore)),
      pooled: byFigure((figure) => overRuns(grid[figure], (each) => pooledScore(figure, each))),
      rank: null,
    };
  });
  const [first] = figures;
  const ranked = withRanks(
    rows.filter(({ macro }) => macro[first]),
    ({ macro }) => macro[first]?.mean ?? 0,
  );
  return {
    datasets,
    rows: [...ranked.map(([row, rank]) => ({ ...row, rank })), ...rows.filter(({ macro }) => !macro[first])],
    figures,
    missingIsZero,
    signatures: [
      ...new Set(
        systems.flatMap(({ outputs }) =>
          outputs.flat().flatMap((output) => scoresAt(output)?.signature ?? []),
        ),
      ),
    ].sort(),
  };
}
