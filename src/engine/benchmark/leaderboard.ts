import { interval } from '../experiment/bootstrap.ts';
import { withRanks } from '../experiment/rank-systems.ts';
import { VERSION } from '../primitives/version.ts';
import { type ColumnScores } from './averages.ts';
import {
  type BootstrapScores,
  type DrawnFigure,
  drawnFigures,
  meanOfFigures,
  pBetween,
  ZERO_FIGURE,
} from './draws.ts';
import { loadedGold } from './gold.ts';
import {
  MEASURES,
  type BenchmarkRecord,
  type Config,
  type Leaderboard,
  type LeaderboardColumn,
  type LeaderboardRow,
  type Measure,
  type SubmissionRecord,
  type TagsetLeaderboard,
} from './model.ts';
import { columnScoresOf, nameOf, publishedRows, scoredRow, type TagsetContext } from './rows.ts';
import { byName } from '../experiment/path-names.ts';

/** By submission id, then data set id. */
export type DrawsBySubmission = Record<string, Record<string, BootstrapScores | undefined> | undefined>;

/** A row's score in each draw, by data set id or `overall`. */
type RowDraws = Record<string, ColumnScores<DrawnFigure>>;

/** Fills in ranks, and where draws are known, intervals and p-values against the row above. */
function rank(rows: readonly LeaderboardRow[], measure: Measure, draws: ReadonlyMap<string, RowDraws>): void {
  for (const scope of Object.keys(rows[0]?.scores ?? {})) {
    const ranked = rows.filter((row) => !row.scores[scope].unranked);
    for (const column of new Set(
      ranked.flatMap((row) => Object.keys(row.scores[scope][measure]) as LeaderboardColumn[]),
    )) {
      const entries = withRanks(
        ranked.flatMap((row) => {
          const standing = row.scores[scope][measure][column];
          return standing ? [{ standing, figure: draws.get(row.id)?.[scope][column] }] : [];
        }),
        ({ standing }) => standing.value,
      );
      entries.forEach(([{ standing, figure }, place], i) => {
        const above = entries[i - 1]?.[0].figure;
        standing.rank = place;
        if (figure) standing.interval = interval(figure.draws);
        if (figure && above) standing.p = pBetween(above, figure);
      });
    }
  }
}

const titleOf = ({ details }: SubmissionRecord): { name: string } => ({
  name: `${details.model} ${details.embeddings ?? ''}`,
});

function buildBoard(
  context: TagsetContext,
  submissions: readonly SubmissionRecord[],
  draws: DrawsBySubmission,
): TagsetLeaderboard {
  const { record, tagset } = context;
  // Of two rows with one score, the first is the other's "row above". That must not depend on who came first.
  const own = submissions
    .filter((submission) => submission.published && submission.tagset === tagset.id)
    .sort((a, b) => byName(titleOf(a), titleOf(b)));
  const scored = own.map((submission) => scoredRow(context, submission));
  const published = publishedRows(context);
  for (const measure of MEASURES) {
    const series = own.flatMap((submission): [string, RowDraws][] => {
      const known = draws[submission.id];
      if (!known) return [];
      return [
        [
          submission.id,
          columnScoresOf<DrawnFigure>(context, submission, measure, {
            of: (_, { id }) => drawnFigures(id, known[id], measure),
            zero: ZERO_FIGURE,
            mean: meanOfFigures,
          }),
        ],
      ];
    });
    rank(scored, measure, new Map(series));
    rank(published, measure, new Map());
  }
  const datasets = tagset.datasets.map((dataset) => ({
    id: dataset.id,
    name: nameOf(dataset),
    optional: dataset.optional,
    tasks: dataset.tasks,
    goldSha256: loadedGold(record, tagset, dataset)?.file,
  }));
  return { id: tagset.id, name: nameOf(tagset), datasets, rows: [...scored, ...published] };
}

/** Drafts are left out. Without draws there are ranks, but no intervals. */
export function buildLeaderboard(
  record: BenchmarkRecord,
  config: Config,
  submissions: readonly SubmissionRecord[],
  draws: DrawsBySubmission = {},
): Leaderboard {
  return {
    format: 'goldlens-leaderboard',
    version: 1,
    goldlens: VERSION,
    title: config.title,
    language: config.language,
    customMetrics: config.metrics.map(({ name }) => name),
    ...(config.published && { publishedSource: config.published.source }),
    tagsets: config.tagsets.map((tagset) => buildBoard({ record, config, tagset }, submissions, draws)),
  };
}
