import { tasksWith } from '../benchmark/averages.ts';
import { OVERALL } from '../benchmark/config-schema.ts';
import {
  MEASURES,
  type Leaderboard,
  type LeaderboardColumn,
  type LeaderboardRow,
  type Measure,
  type TagsetLeaderboard,
} from '../benchmark/model.ts';
import { remarksOn } from '../benchmark/remarks.ts';
import { FEW_UNITS_NOTE } from '../experiment/verdict.ts';
import type { Metric } from '../scoring/metrics/metrics.ts';
import { toCsv } from './csv.ts';
import { htmlPage } from './html-page.ts';
import { textElement, toHtml } from './html.ts';
import { countCell, type ExportTable, percentCell, type TableCell } from './table.ts';

const MEASURE_NAMES = { f1: 'F1', alignedAccuracy: 'Aligned accuracy' } satisfies Record<Measure, string>;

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

/** One ranking: a tagset on one data set or overall, in one measure. */
interface View {
  board: TagsetLeaderboard;
  scope: string;
  name: string;
  measure: Measure;
  tasks: Metric[];
  /** The column that gives the ranks, if not Average. */
  by?: LeaderboardColumn;
}

function viewsOf(board: TagsetLeaderboard): View[] {
  const { datasets } = board;
  const overall = {
    id: OVERALL,
    name: 'Overall',
    tasks: datasets.flatMap(({ optional, tasks }) => (optional ? [] : tasks)),
  };
  return [overall, ...datasets]
    .flatMap(({ id, name, tasks }) =>
      MEASURES.map((measure) => ({ board, scope: id, name, measure, tasks: tasksWith(measure, tasks) })),
    )
    .filter(({ tasks }) => tasks.length > 0);
}

/** Ranked rows, then unranked ones, then published figures, each by Average. */
function ordered({ board, scope, measure, by = 'Average' }: View): LeaderboardRow[] {
  const tier = (row: LeaderboardRow): number =>
    row.source === 'published' ? 2 : row.scores[scope].unranked ? 1 : 0;
  const average = (row: LeaderboardRow): number => row.scores[scope][measure][by]?.value ?? -1;
  return [...board.rows].sort((a, b) => tier(a) - tier(b) || average(b) - average(a));
}

type Field = [heading: string, cell: (row: LeaderboardRow) => TableCell];

const figure = (value: number | undefined): TableCell =>
  value === undefined ? '' : { plain: String(value), shown: String(Number(value.toFixed(4))) };

function fieldsOf(
  { scope, measure, by = 'Average' }: View,
  tasks: readonly Metric[],
  customMetrics: string[],
): Field[] {
  const score = (column: LeaderboardColumn): Field => [
    column,
    (row) => percentCell(row.scores[scope][measure][column]?.value ?? null, column === by),
  ];
  const bound = (heading: string, end: 0 | 1): Field => [
    heading,
    (row) => percentCell(row.scores[scope][measure][by]?.interval?.[end] ?? null),
  ];
  const custom = (name: string): Field => [
    name,
    (row) => {
      const found = row.scores[scope].custom?.[name];
      return !found ? '' : 'error' in found ? 'failed' : percentCell(found.value);
    },
  ];
  return [
    ['Model', (row) => row.model],
    ['Embeddings', (row) => row.embeddings ?? ''],
    ['Status', (row) => row.scores[scope].unranked?.code ?? row.source],
    ['Rank', (row) => countCell(row.scores[scope][measure][by]?.rank ?? null)],
    score(by),
    bound('Low', 0),
    bound('High', 1),
    ['p', (row) => figure(row.scores[scope][measure][by]?.p)],
    ...(['Average', ...tasks] as const).filter((column) => column !== by).map(score),
    ...customMetrics.map(custom),
    ['CPU', (row) => figure(row.cpu)],
    ['GPU', (row) => figure(row.gpu)],
  ];
}

function legend({ language, goldlens, publishedSource, tagsets }: Leaderboard, by = 'Average'): string[] {
  return [
    `${language}, goldlens:${goldlens}`,
    `Scores are percentages. Low and High bound the 95% interval of ${by === 'Average' ? 'the Average' : by}. CPU and GPU are tokens per second, self-reported.`,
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

/** One line for each row, data set and measure. */
export function leaderboardCsv(leaderboard: Leaderboard): string {
  const views = leaderboard.tagsets.flatMap(viewsOf);
  const tasks = tasksWith(
    'f1',
    views.flatMap((view) => view.tasks),
  );
  const fields = (view: View): Field[] => [
    ['Tagset', () => view.board.name],
    ['Data set', () => view.name],
    ['Measure', () => MEASURE_NAMES[view.measure]],
    ...fieldsOf(view, tasks, leaderboard.customMetrics),
  ];
  return toCsv({
    title: leaderboard.title,
    header: fields(views[0]).map(([heading]) => heading),
    rows: views.flatMap((view) => ordered(view).map((row) => fields(view).map(([, cell]) => cell(row)))),
    notes: [
      ...legend(leaderboard),
      ...leaderboard.tagsets.flatMap(({ rows, datasets }) => remarksOn(rows, datasets, OVERALL)),
    ],
  });
}

function viewTable(view: View, customMetrics: string[]): ExportTable {
  const rows = ordered(view);
  const fields = fieldsOf(view, view.tasks, customMetrics).filter(([, cell]) =>
    rows.some((row) => cell(row) !== ''),
  );
  return {
    title: `${view.board.name}, ${view.name}: ${MEASURE_NAMES[view.measure]}`,
    header: fields.map(([heading]) => heading),
    rows: rows.map((row) => fields.map(([, cell]) => cell(row))),
    notes: [
      ...rows.flatMap(({ model, scores }) => {
        const { unranked } = scores[view.scope];
        return unranked ? [`${model}: ${unranked.reason}`] : [];
      }),
      ...remarksOn(rows, view.board.datasets, view.scope),
    ],
  };
}

/** The one ranking that is on screen. */
export function leaderboardTable(
  leaderboard: Leaderboard,
  shown: Required<Omit<View, 'name' | 'tasks'>>,
): ExportTable {
  const views = viewsOf(shown.board);
  const view = views.find(({ scope, measure }) => scope === shown.scope && measure === shown.measure);
  const table = viewTable({ name: shown.scope, tasks: [], ...view, ...shown }, leaderboard.customMetrics);
  return {
    ...table,
    title: `${leaderboard.title}. ${table.title}`,
    notes: [...table.notes, ...legend({ ...leaderboard, tagsets: [shown.board] }, shown.by)],
  };
}

export function leaderboardHtml(leaderboard: Leaderboard): string {
  return htmlPage(leaderboard.title, [
    ...legend(leaderboard).map((line) => textElement('p', line, 'note')),
    ...leaderboard.tagsets.flatMap((board) => [
      textElement('h2', board.name),
      ...(board.rows.length === 0
        ? [textElement('p', 'No results yet.')]
        : viewsOf(board)
            // With one data set, the overall tables would repeat its own.
            .filter(({ scope }) => scope !== OVERALL || board.datasets.length > 1)
            .filter(({ scope, measure }) =>
              board.rows.some(({ scores }) => Object.keys(scores[scope][measure]).length > 0),
            )
            .map((view) => toHtml(viewTable(view, leaderboard.customMetrics)))),
    ]),
  ]);
}
