import { checksumOf } from '../primitives/checksum.ts';
import { groupBy } from '../primitives/group-by.ts';
import { seededRandom } from '../primitives/random.ts';
import { encodeUtf8 } from '../primitives/utf8.ts';
import {
  bootstrap,
  differences,
  interval,
  type Interval,
  meanOfDraws,
  type Sampling,
  SIGNIFICANCE,
} from './bootstrap.ts';
import type { Figure } from './figures.ts';
import { type FewDifferences, fewDifferences } from './permutation.ts';
import type { RankedSystem, Ranking, ScoreOverRuns } from './rank-systems.ts';
import { holm, welchP } from './run-statistics.ts';
import { type SentenceTest, sentenceTest } from './significance.ts';
import { averagedCounts, type UnitCounts } from './unit-counts.ts';

/** A system against the baseline, on one data set or on the macro average. */
export interface BaselineTest {
  system: string;
  baseline: string;
  metric: Figure;
  /** Null for the macro average. */
  dataset: string | null;
  difference: number;
  interval: Interval;
  /** The test that gave `pSentences`. */
  test: SentenceTest['method'];
  pSentences: number;
  /** Null unless both systems have two runs or more. */
  pRuns: number | null;
  p: number;
  pHolm: number;
  significant: boolean;
}

/** What one data set says of a system against the baseline. */
export interface DrawnDifference {
  drawn: Float64Array;
  few: FewDifferences | null;
}

/** The systems to draw on one data set, the baseline first. A null output counts as 0. */
export interface DrawJob<Output> {
  dataset: number;
  rows: RankedSystem[];
  outputs: (Output | null)[][];
  sampling: Sampling;
}

/** Holm's correction multiplies p by the number of comparisons, so p must be able to get small enough. */
export function samplingFor({ rows }: Ranking, { draws, seed }: Sampling): Sampling {
  return { draws: Math.max(draws, 100 * (rows.length - 1)), seed };
}

function testedScore(row: RankedSystem, figure: Figure, dataset: number | null): ScoreOverRuns | null {
  return (dataset === null ? row.macro : row.cells[dataset])[figure];
}

export function drawJobs(
  ranking: Ranking,
  baseline: RankedSystem,
  figure: Figure,
  asked: Sampling,
): DrawJob<number>[] {
  const { draws, seed } = samplingFor(ranking, asked);
  return ranking.datasets.flatMap((_, dataset) => {
    const rows = [baseline, ...ranking.rows.filter((row) => row !== baseline)].filter(
      (row) => row.cells[dataset][figure],
    );
    if (rows[0] !== baseline || rows.length < 2) return [];
    const outputs = rows.map(({ scored }) => scored.map((run) => run[dataset]));
    return { dataset, rows, outputs, sampling: { draws, seed: seed + dataset } };
  });
}

/** The heavy part, given the counts of each output of a job. It gives an entry for each system after the baseline. */
export function drawDifferences(
  counts: readonly (UnitCounts | null)[][],
  { draws, seed }: Sampling,
): DrawnDifference[] {
  const present = counts.map((runs) => runs.filter((run) => run !== null));
  const shares = counts.map((runs, i) => present[i].length / runs.length);
  const systems = present.map(averagedCounts);
  const [baseline, ...others] = bootstrap(systems, { draws, random: seededRandom(seed) }).map((scores, i) =>
    scores.map((score) => score * shares[i]),
  );
  return others.map((scores, i) => ({
    drawn: differences(scores, baseline),
    few: shares[0] === shares[i + 1] ? fewDifferences(systems[i + 1], systems[0]) : null,
  }));
}

/** The tests on the macro average, and then on each data set if there are several. */
export function baselineTests(
  ranking: Ranking,
  figure: Figure,
  jobs: readonly DrawJob<unknown>[],
  results: readonly DrawnDifference[][],
): BaselineTest[] {
  const family = (dataset: number | null): BaselineTest[] => {
    const covered = jobs.filter((job) => dataset === null || job.dataset === dataset);
    const [baseline, ...others] = covered[0]?.rows ?? [];
    const base = baseline && testedScore(baseline, figure, dataset);
    const tests = others.flatMap((row) => {
      const score = testedScore(row, figure, dataset);
      if (!base || !score) return [];
      const parts = covered.map((job) => results[jobs.indexOf(job)][job.rows.indexOf(row) - 1]);
      const drawn = meanOfDraws(parts.map((part) => part.drawn));
      const terms = parts.map(({ few }, i) => ({ dataset: i, weight: 1 / parts.length, differences: few }));
      const { p: pSentences, method } = sentenceTest(drawn, terms, covered[0].sampling);
      const pRuns = welchP(score.runs, base.runs);
      return {
        system: row.name,
        baseline: baseline.name,
        metric: figure,
        dataset: dataset === null ? null : ranking.datasets[dataset].name,
        difference: score.mean - base.mean,
        interval: interval(drawn),
        test: method,
        pSentences,
        pRuns,
        p: Math.max(pSentences, pRuns ?? 0),
      };
    });
    return holm(tests.map(({ p }) => p)).map((pHolm, i) => ({
      ...tests[i],
      pHolm,
      significant: pHolm < SIGNIFICANCE,
    }));
  };
  return [null, ...(ranking.datasets.length > 1 ? ranking.datasets.keys() : [])].flatMap(family);
}

/** The signatures of all pairs in one, with one checksum for the gold files. `sampling` is given where there are tests. */
export function experimentSignature(ranking: Ranking, sampling?: Sampling): string {
  const fields = groupBy(
    [...new Set(ranking.signatures.flatMap((each) => each.split('|')))],
    (field) => field.split(':')[0],
  ).map((same) => {
    const name = same[0].split(':')[0];
    const values = same
      .map((field) => field.slice(name.length + 1))
      .sort()
      .join('+');
    return `${name}:${name === 'gold' && same.length > 1 ? checksumOf(encodeUtf8(values)).slice(0, 16) : values}`;
  });
  const drawn = sampling && samplingFor(ranking, sampling);
  return [
    ...fields,
    ...(ranking.missingIsZero ? ['missing:zero'] : []),
    ...(drawn ? [`draws:${drawn.draws}`, `seed:${drawn.seed}`] : []),
  ].join('|');
}
