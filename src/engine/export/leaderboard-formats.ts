import { tasksWith } from '../benchmark/as-experiment.ts';
import { OVERALL } from '../benchmark/config-schema.ts';
import {
  leaderboardTable,
  type LeaderboardView,
  MEASURE_NAMES,
  scopeName,
  tasksShown,
} from '../benchmark/leaderboard-table.ts';
import { AVERAGE, type Leaderboard, MEASURES, type TagsetLeaderboard } from '../benchmark/model.ts';
import { customName } from '../benchmark/parse-config.ts';
import { FEW_UNITS_NOTE } from '../experiment/verdict.ts';
import { toCsv } from './table-formats.ts';
import { htmlPage, textElement, toHtml } from './html.ts';
import { exportTable } from './score-formats.ts';
import type { ExportTable } from './table.ts';

/** A custom metric sees the gold, so its error message may quote it. */
export function publishable(leaderboard: Leaderboard): Leaderboard {
  const copy = JSON.parse(JSON.stringify(leaderboard)) as Leaderboard;
  for (const { scores } of copy.tagsets.flatMap(({ rows }) => rows))
    for (const { custom = {} } of Object.values(scores))
      for (const score of Object.values(custom)) if ('error' in score) score.error = 'The metric failed.';
  return copy;
}

export function leaderboardJson(leaderboard: Leaderboard): string {
  return `${JSON.stringify(publishable(leaderboard), null, 1)}\n`;
}

function viewsOf({ customMetrics }: Leaderboard, board: TagsetLeaderboard): LeaderboardView[] {
  return [OVERALL, ...board.datasets.map(({ id }) => id)]
    .flatMap((scopeId) => MEASURES.map((measure) => ({ board, customMetrics, scopeId, measure })))
    .filter((view) => tasksShown(view).length > 0);
}

function legend({ language, goldlens, publishedSource, tagsets }: Leaderboard, by = AVERAGE): string[] {
  return [
    `${language}, goldlens:${goldlens}`,
    `Low and High bound the 95% interval of ${by === AVERAGE ? 'the Average' : by}. CPU and GPU are tokens per second, self-reported.`,
    `Rank is by ${by}, and p is the paired p-value against the row ranked above. Unofficial, stale and incomplete rows take no rank, nor do those that skip tasks.`,
    FEW_UNITS_NOTE,
    ...tagsets.flatMap(({ id, datasets }) =>
      datasets.flatMap((dataset) =>
        dataset.goldSha256 ? `${id}/${dataset.id}: gold ${dataset.goldSha256.slice(0, 16)}` : [],
      ),
    ),
    ...(publishedSource
      ? [`Published rows were not recomputed, and are ranked among themselves. Source: ${publishedSource}`]
      : []),
  ];
}

function viewTable(view: LeaderboardView, format: string): ExportTable {
  const reasons = view.board.rows.flatMap(({ model, scores }) => {
    const { unranked } = scores[view.scopeId];
    return unranked ? `${model}: ${unranked.reason}` : [];
  });
  return exportTable(leaderboardTable(view), format, reasons);
}

/** One line for each row, data set and measure. Programs read it, so it has the usual columns even if they are empty. */
export function leaderboardCsv(leaderboard: Leaderboard): string {
  const views = leaderboard.tagsets.flatMap((board) => viewsOf(leaderboard, board));
  const tables = views.map((view) => viewTable(view, 'csv'));
  const headings = [
    ...new Set([
      ...['Model', 'Embeddings', 'Status', 'Rank', AVERAGE, 'Low', 'High', 'p'],
      ...tasksWith('f1', views.flatMap(tasksShown)),
      ...leaderboard.customMetrics.map(customName),
      ...['CPU', 'GPU'],
      ...tables.flatMap(({ header }) => header),
    ]),
  ];
  return toCsv({
    title: leaderboard.title,
    header: ['Tagset', 'Data set', 'Measure', ...headings],
    rows: views.flatMap(({ board, scopeId, measure }, i) =>
      tables[i].rows.map((row) => [
        ...[board.name, scopeName(board, scopeId), MEASURE_NAMES[measure]],
        ...headings.map((heading) => row[tables[i].header.indexOf(heading)] ?? ''),
      ]),
    ),
    notes: [...legend(leaderboard), ...new Set(tables.flatMap(({ notes }) => notes))],
  });
}

/** The one ranking that is on screen. */
export function shownLeaderboard(
  leaderboard: Leaderboard,
  view: LeaderboardView & { by: string },
  format: string,
): ExportTable {
  const table = viewTable(view, format);
  return {
    ...table,
    title: `${leaderboard.title}. ${table.title}`,
    notes: [...table.notes, ...legend({ ...leaderboard, tagsets: [view.board] }, view.by)],
  };
}

export function leaderboardHtml(leaderboard: Leaderboard): string {
  return htmlPage(leaderboard.title, [
    ...legend(leaderboard).map((line) => textElement('p', line, 'note')),
    ...leaderboard.tagsets.flatMap((board) => [
      textElement('h2', board.name),
      ...(board.rows.length === 0
        ? [textElement('p', 'No results yet.')]
        : viewsOf(leaderboard, board)
            // With one data set, the overall tables would repeat its own.
            .filter(({ scopeId }) => scopeId !== OVERALL || board.datasets.length > 1)
            .filter(({ scopeId, measure }) =>
              board.rows.some(({ scores }) => Object.keys(scores[scopeId][measure]).length > 0),
            )
            .map((view) => toHtml(viewTable(view, 'html')))),
    ]),
  ]);
}
