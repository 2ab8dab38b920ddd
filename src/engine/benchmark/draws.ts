import { bootstrap, DEFAULT_DRAWS, DEFAULT_SEED, differences, meanOfDraws } from '../experiment/bootstrap.ts';
import { fewDifferences, type WeightedTerm } from '../experiment/permutation.ts';
import { sentenceTest } from '../experiment/significance.ts';
import { countsOfMetric, type UnitCounts } from '../experiment/unit-counts.ts';
import { seededRandom } from '../primitives/random.ts';
import type { Metric } from '../scoring/metrics/metrics.ts';
import type { SentenceCounts } from '../scoring/metrics/sentence-counts.ts';
import { type ColumnScores, tasksWith } from './averages.ts';
import { type Measure, MEASURES } from './model.ts';

/** One file's score in each draw of the bootstrap, and the counts that they were drawn from. */
export interface BootstrapScores extends Record<Measure, Partial<Record<Metric, Float64Array>>> {
  counts: Partial<Record<Metric, SentenceCounts>>;
}

/**
 * The seed comes from the gold file's checksum. So every submission gets the same draws within a
 * data set, whenever it arrives, and different data sets are drawn independently. The files must have the same number of units.
 */
export function bootstrapScoresOf(
  files: Record<Metric, SentenceCounts>[],
  goldChecksum: string,
  tasks: readonly Metric[],
): BootstrapScores[] {
  const drawn = bootstrap(
    files.flatMap((counts) =>
      MEASURES.flatMap((measure) =>
        tasksWith(measure, tasks).map((task) => countsOfMetric(counts[task], measure)),
      ),
    ),
    { draws: DEFAULT_DRAWS, random: seededRandom(parseInt(goldChecksum.slice(0, 8), 16)) },
  ).values();
  return files.map((counts) => {
    const [f1, alignedAccuracy] = MEASURES.map((measure) =>
      Object.fromEntries(tasksWith(measure, tasks).map((task) => [task, drawn.next().value])),
    );
    return { f1, alignedAccuracy, counts: Object.fromEntries(tasks.map((task) => [task, counts[task]])) };
  });
}

/** A figure of a leaderboard, which is a weighted mean of scores: its draws, and the counts of each score. */
export interface DrawnFigure {
  draws: Float64Array;
  terms: { dataset: string; weight: number; counts: UnitCounts | null }[];
}

/** A missing file that scores 0. */
export const ZERO_FIGURE: DrawnFigure = {
  draws: new Float64Array(DEFAULT_DRAWS),
  terms: [{ dataset: '', weight: 1, counts: null }],
};

export function drawnFigures(
  dataset: string,
  scores: BootstrapScores | undefined,
  measure: Measure,
): ColumnScores<DrawnFigure> {
  const figures = Object.entries(scores?.[measure] ?? {}).map(([task, draws]) => {
    const counts = scores?.counts[task as Metric];
    return [
      task,
      { draws, terms: [{ dataset, weight: 1, counts: counts ? countsOfMetric(counts, measure) : null }] },
    ];
  });
  return Object.fromEntries(figures);
}

export function meanOfFigures(figures: DrawnFigure[]): DrawnFigure {
  return {
    draws: meanOfDraws(figures.map(({ draws }) => draws)),
    terms: figures.flatMap(({ terms }) =>
      terms.map((term) => ({ ...term, weight: term.weight / figures.length })),
    ),
  };
}

export function pBetween(a: DrawnFigure, b: DrawnFigure): number {
  const terms: WeightedTerm[] = [];
  for (const [i, { dataset, weight, counts }] of a.terms.entries()) {
    const other = b.terms[i].counts;
    if (!counts && !other) continue;
    const few = counts && other && fewDifferences(counts, other);
    terms.push({ dataset, weight, differences: few });
    if (!few) break;
  }
  return sentenceTest(differences(a.draws, b.draws), terms, { draws: DEFAULT_DRAWS, seed: DEFAULT_SEED }).p;
}
