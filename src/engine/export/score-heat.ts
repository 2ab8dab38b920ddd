import { isRankable } from '../experiment/ranking.ts';
import { type ScoreCell, type ScoreColumn, type ScoreTable, scoreText } from '../experiment/score-table.ts';
import { leadOf } from '../scoring/metrics/metric.ts';
import { ratio } from '../scoring/metrics/scores.ts';
import { heatMapPicture } from './matrix-picture.ts';
import { framed, type Picture } from './picture.ts';

export const HEAT_NOTE = 'The stronger the colour, the better the score. Lost text gets no colour.';

/** Ratios go by their logarithm, so that one very large one does not make all others look alike. */
const costOf = ({ metric }: ScoreColumn, score: number): number =>
  -leadOf(metric, metric.unit === 'ratio' ? Math.log2(score) : score);

/** For the data sets' cells in a table of one metric: from 0 for its worst score to 1 for its best. */
export function heatOf({ columns, rows }: ScoreTable): Map<ScoreCell, number> {
  const costs = rows.flatMap(({ cells }) =>
    cells.flatMap((cell, c) =>
      cell.score && isRankable(cell.score) && columns[c].dataset !== null
        ? { cell, cost: costOf(columns[c], cell.score.mean) }
        : [],
    ),
  );
  const [least, most] = [Math.min, Math.max].map((pick) => pick(...costs.map(({ cost }) => cost)));
  return new Map(costs.map(({ cell, cost }) => [cell, ratio(most - cost, most - least)]));
}

export function scoreHeatMap(table: ScoreTable): Picture {
  const { columns, rows, notes } = table;
  const heat = heatOf(table);
  const picture = heatMapPicture({
    labels: rows.map(({ name }) => name),
    columns: columns.map(({ label }) => label),
    cells: rows.map(({ cells }) =>
      cells.map((cell, c) => ({
        text: cell.score ? scoreText(columns[c].metric, cell.score) : '–',
        heat: heat.get(cell) ?? 0,
      })),
    ),
  });
  return framed(picture, null, [HEAT_NOTE, ...notes]);
}
