import type { BaselineTest } from '../experiment/baseline-tests.ts';
import type { Compared, FileNotice } from '../experiment/compare-files.ts';
import { isMetric } from '../experiment/figures.ts';
import type { Mark, RankedSystem, ScoreOverRuns } from '../experiment/rank-systems.ts';
import { rankingColumns } from '../experiment/ranking-columns.ts';
import { csvLines } from './csv.ts';
import { rankingTable } from './ranking-table.ts';
import { TABLE_FORMATS, toPlainText } from './table-formats.ts';
import { countCell, type TableCell } from './table.ts';

export interface MeanScore {
  mean: number;
  /** Null for one run. */
  sd: number | null;
  /** Present if the score rests on something `unofficial`, `not-predicted`, `not-annotated`, or counted as `zero`. */
  marks?: Mark[];
}

/** The result of `compare`. Fields may be added to this, but none is ever removed or changed. */
export interface Comparison {
  schema: 1;
  signature: string;
  datasets: string[];
  notices: FileNotice[];
  /** Best first. */
  systems: {
    name: string;
    rank: number | null;
    runs: string[];
    comparable: boolean;
    /** By metric. Null if an output is missing or refused. */
    macro: Record<string, MeanScore> | null;
    pooled: Record<string, MeanScore> | null;
    datasets: { name: string; scores: Record<string, (MeanScore & { runs: number[] }) | null> }[];
  }[];
  tests: BaselineTest[];
}

const runName = (run: string): string => run || '1';

export function comparisonOf({ ranking, scores, signature, notices, tests }: Compared): Comparison {
  const { figures, rows } = ranking;
  const datasets = ranking.datasets.map(({ name }) => name);
  const meanOf = ({ mean, sd, marks }: ScoreOverRuns): MeanScore => ({
    mean,
    sd,
    ...(marks.length > 0 && { marks }),
  });
  const averages = (all: RankedSystem['macro']): Record<string, MeanScore> | null =>
    all[figures[0]] &&
    Object.fromEntries(figures.map((figure) => [figure, meanOf(all[figure] as ScoreOverRuns)]));
  const systems = rows.map((row) => ({
    name: row.name,
    rank: row.rank,
    runs: row.runs.map(runName),
    comparable: !row.scored.flat().some((output) => output !== null && scores[output]?.unofficial),
    macro: averages(row.macro),
    pooled: averages(row.pooled),
    datasets: row.cells.map((cell, i) => ({
      name: datasets[i],
      scores: Object.fromEntries(
        figures.map((figure) => [
          figure,
          cell[figure] && { ...meanOf(cell[figure]), runs: cell[figure].runs },
        ]),
      ),
    })),
  }));
  return { schema: 1, signature, datasets, notices, systems, tests };
}

/** A line for each output and metric, unrounded, and nothing else. */
function longCsv({ ranking, scores }: Compared): string {
  const rows = ranking.rows.flatMap(({ name, runs, outputs }) =>
    runs.flatMap((run, r) =>
      ranking.datasets.flatMap((dataset, d) => {
        const output = outputs[r][d];
        const pair = output === null ? null : scores[output];
        return ranking.figures.map((figure): TableCell[] => {
          const score = pair?.figures[figure];
          const value = String(score?.value ?? (ranking.missingIsZero ? 0 : ''));
          const counts = [0, 1, 2].map((at) =>
            countCell(score && isMetric(figure) ? score.tallies[at] : null),
          );
          const status = score?.status ?? (output === null ? 'missing' : 'refused');
          return [
            name,
            runName(run),
            dataset.name,
            figure,
            { plain: value, shown: value },
            ...counts,
            status,
            pair ? String(!pair.unofficial) : '',
          ];
        });
      }),
    ),
  );
  const header = [
    'system',
    'run',
    'dataset',
    'metric',
    'value',
    'correct',
    'gold',
    'predicted',
    'status',
    'comparable',
  ];
  return csvLines([header, ...rows]);
}

export const COMPARISON_FORMATS = ['text', 'csv', 'markdown', 'latex', 'html'] as const;

/** One table for one data set, or else one for each metric. */
export function writeComparison(compared: Compared, format: (typeof COMPARISON_FORMATS)[number]): string {
  if (format === 'csv') return longCsv(compared);
  const { ranking, tests, signature } = compared;
  const lists = ranking.datasets.length === 1 ? [ranking.figures] : ranking.figures.map((figure) => [figure]);
  const tables = lists.map((figures) =>
    rankingTable(
      { ranking, columns: rankingColumns(ranking, figures, tests), rows: ranking.rows, signature },
      format,
    ),
  );
  return format === 'text' ? tables.map(toPlainText).join('\n') : TABLE_FORMATS[format].write(...tables);
}
