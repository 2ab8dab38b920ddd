import { DEFAULT_DRAWS, differences, interval, pValue } from '../experiment/bootstrap.ts';
import { VERSION } from '../primitives/version.ts';
import { meanOfDraws, type ColumnScores } from './averages.ts';
import type { BootstrapScores } from './draws.ts';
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

/** By submission id, then data set id. */
export type DrawsBySubmission = Record<string, Record<string, BootstrapScores | undefined> | undefined>;

/** A row's score in each draw, by data set id or `overall`. */
type RowDraws = Record<string, ColumnScores<Float64Array>>;

/** Fills in ranks, and where draws are known, intervals and p-values against the row above. */
function rank(rows: readonly LeaderboardRow[], measure: Measure, draws: ReadonlyMap<string, RowDraws>): void {
  for (const scope of Object.keys(rows[0]?.scores ?? {})) {
    const ranked = rows.filter((row) => !row.scores[scope].unranked);
    for (const column of new Set(
      ranked.flatMap((row) => Object.keys(row.scores[scope][measure]) as LeaderboardColumn[]),
    )) {
      const entries = ranked
        .flatMap((row) => {
          const standing = row.scores[scope][measure][column];
          return standing ? [{ standing, series: draws.get(row.id)?.[scope][column] }] : [];
        })
        .sort((a, b) => b.standing.value - a.standing.value);
      entries.forEach(({ standing, series }, i) => {
        const above = i > 0 ? entries[i - 1] : undefined;
        standing.rank = above?.standing.value === standing.value ? above.standing.rank : i + 1;
        if (series) standing.interval = interval(series);
        if (series && above?.series) standing.p = pValue(differences(above.series, series));
      });
    }
  }
}

function buildBoard(
  context: TagsetContext,
  submissions: readonly SubmissionRecord[],
  draws: DrawsBySubmission,
): TagsetLeaderboard {
  const { record, tagset } = context;
  const own = submissions.filter((submission) => submission.published && submission.tagset === tagset.id);
  const scored = own.map((submission) => scoredRow(context, submission));
  const published = publishedRows(context);
  for (const measure of MEASURES) {
    const series = own.flatMap((submission): [string, RowDraws][] => {
      const known = draws[submission.id];
      if (!known) return [];
      return [
        [
          submission.id,
          columnScoresOf<Float64Array>(context, submission, measure, {
            of: (_, { id }) => known[id]?.[measure] ?? {},
            zero: new Float64Array(DEFAULT_DRAWS),
            mean: meanOfDraws,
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
