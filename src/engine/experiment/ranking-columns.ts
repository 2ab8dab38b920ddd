import { percent } from '../primitives/numbers.ts';
import type { BaselineTest } from './baseline-tests.ts';
import { SIGNIFICANCE } from './bootstrap.ts';
import type { Figure } from './figures.ts';
import { FEW_UNITS } from './permutation.ts';
import type { Mark, RankedSystem, Ranking, ScoreOverRuns } from './rank-systems.ts';
import { signedPoints } from './verdict.ts';

/** What a table of a ranking shows, on screen and in every export. */
export interface RankingColumn {
  label: string;
  figure: Figure;
  /** The place of its data set, or null for an average over several. */
  dataset: number | null;
  /** It decides the rank. */
  isMain: boolean;
  scoreOf(row: RankedSystem): ScoreOverRuns | null;
  testOf(row: RankedSystem): BaselineTest | undefined;
  isBest(row: RankedSystem): boolean;
}

export const MARKS: Record<Mark, { sign: string; meaning: string }> = {
  unofficial: {
    sign: '†',
    meaning: 'Unofficial: the texts differ or a tree is broken, so it is no CoNLL 2018 score',
  },
  unfair: {
    sign: '¶',
    meaning:
      'Not a fair comparison: it rests on a label map, another annotation scheme, or what may be a copy of gold',
  },
  'not-predicted': { sign: '‡', meaning: 'Includes an output that does not predict this layer' },
  'not-annotated': { sign: '§', meaning: 'Includes gold that does not annotate this layer' },
  zero: { sign: '°', meaning: 'Includes a missing or refused output, counted as 0' },
};

/** With so many data sets the averages would be out of sight, so they come first. */
const MANY_DATASETS = 9;

/** For one data set, a column for each of `figures`. For several, the data sets, Macro and Pooled of the first. */
export function rankingColumns(
  { datasets, rows, figures: [main] }: Ranking,
  figures: readonly Figure[],
  tests: readonly BaselineTest[],
): RankingColumn[] {
  const column = (
    [label, figure, dataset]: [string, Figure, number | null],
    scoreOf: RankingColumn['scoreOf'],
    tested: string | null | undefined,
  ): RankingColumn => {
    const means = rows.flatMap((row) => scoreOf(row)?.mean ?? []);
    const [least, most] = [Math.min(...means), Math.max(...means)];
    const own = tests.filter((test) => test.metric === figure && test.dataset === tested);
    return {
      label,
      figure,
      dataset,
      isMain: figure === main && tested === null,
      scoreOf,
      testOf: (row) => own.find(({ system }) => system === row.name),
      isBest: (row) =>
        most > least &&
        scoreOf(row)?.mean === most &&
        !scoreOf(row)?.marks.some((mark) => mark.startsWith('not-')),
    };
  };
  if (datasets.length === 1)
    return figures.map((figure) => column([figure, figure, 0], (row) => row.macro[figure], null));
  const [figure] = figures;
  const each = datasets.map(({ name }, i) => column([name, figure, i], (row) => row.cells[i][figure], name));
  const averages = [
    column(['Macro', figure, null], (row) => row.macro[figure], null),
    column(['Pooled', figure, null], (row) => row.pooled[figure], undefined),
  ];
  return datasets.length > MANY_DATASETS ? [...averages, ...each] : [...each, ...averages];
}

/** A score as words, where its number would mean nothing. */
export function wordsFor(row: RankedSystem, { scoreOf, dataset }: RankingColumn): string | null {
  const score = scoreOf(row);
  if (!score)
    return dataset === null
      ? 'incomplete'
      : row.outputs.some((run) => run[dataset] === null)
        ? 'missing'
        : 'refused';
  const lack = score.marks.find(
    (mark) => mark === 'not-annotated' || (mark === 'not-predicted' && row.runs.length === 1),
  );
  return dataset !== null && lack ? lack.replace('-', ' ') : null;
}

export function scoreText({ mean, sd, marks }: ScoreOverRuns): string {
  return (
    percent(mean) + (sd === null ? '' : ` ± ${percent(sd)}`) + marks.map((mark) => MARKS[mark].sign).join('')
  );
}

export function differenceText({ difference, significant }: BaselineTest): string {
  return signedPoints(difference) + (significant ? '*' : '');
}

/** What a reader needs beside the figures. */
export function rankingNotes({ rows, datasets }: Ranking, columns: readonly RankingColumn[]): string[] {
  const shown = columns.flatMap((column) =>
    rows.flatMap((row) => (wordsFor(row, column) ? [] : (column.scoreOf(row) ?? []))),
  );
  const tests = columns.flatMap(({ testOf }) => rows.flatMap((row) => testOf(row) ?? []));
  const named = (kept: (test: BaselineTest) => boolean): string => {
    const some = tests.filter(kept);
    const places = [
      ...new Set(some.map(({ system, dataset }) => (dataset ? `${system} on ${dataset}` : system))),
    ];
    return some.length === tests.length
      ? ''
      : ` (${places.slice(0, 6).join(', ')}${places.length > 6 ? ` and ${places.length - 6} more` : ''})`;
  };
  const isPermuted = ({ test }: BaselineTest): boolean => test === 'permutation';
  const lacksRuns = ({ pRuns }: BaselineTest): boolean => pRuns === null;
  return [
    datasets.length > 1 &&
      'Macro is the unweighted mean over data sets, and decides the rank. Pooled is the score of the summed counts.',
    shown.some(({ sd }) => sd !== null) && 'A cell is the mean over runs ± the sample standard deviation.',
    ...Object.entries(MARKS).map(
      ([mark, { sign, meaning }]) =>
        shown.some(({ marks }) => marks.includes(mark as Mark)) && `${sign} ${meaning}.`,
    ),
    rows.some(({ rank }) => rank === null) && 'A system with a missing or refused output has no rank.',
    tests.length > 0 &&
      `Differences are points against ${tests[0].baseline}. * marks p < ${SIGNIFICANCE} after Holm’s correction. p is the greater of a paired test over sentences and Welch’s t-test over runs.`,
    tests.some(isPermuted) &&
      `Where systems differ in fewer than ${FEW_UNITS} sentences${named(isPermuted)}, the test over sentences is the permutation test.`,
    tests.some((test) => !isPermuted(test)) &&
      `${tests.some(isPermuted) ? 'Elsewhere it' : 'The test over sentences'} is the bootstrap.`,
    tests.some(lacksRuns) &&
      `Whether other runs would reverse a difference was not tested${named((test) => lacksRuns(test))}: that takes two runs of both systems.`,
  ].filter((note) => note !== false);
}
