import { integer } from '../../engine/primitives/numbers.ts';
import { layOutLegend, rowsHeight } from './chart-labels.ts';
import { type BoxRow, type ChartModels, type Mark, SERIES_COLOURS, type SeriesRow } from './chart-model.ts';
import type { TableColumn } from './table-column.ts';

interface ChartKind<Model extends { rows: Mark[] }> {
  name: (model: Model) => string;
  /** In pixels. Labels take more lines in a narrow chart. */
  height: (model: Model, width: number) => number;
  /** Imports the drawing code, so that chart.js is fetched only when a chart is shown. */
  load: () => Promise<(canvas: HTMLCanvasElement, model: Model) => { destroy(): void }>;
  /** For the same numbers as a table: the columns that follow the rows' labels. */
  columns: (model: Model) => TableColumn<Model['rows'][number]>[];
}

const QUARTILES = [
  ['min', 'Lowest'],
  ['q1', 'First quartile'],
  ['median', 'Median'],
  ['q3', 'Third quartile'],
  ['max', 'Highest'],
] as const;

export const CHART_KINDS: { [Kind in keyof ChartModels]: ChartKind<ChartModels[Kind]> } = {
  bars: {
    name: () => 'Bar chart',
    height: ({ horizontal, rows }, width) => (horizontal ? 56 + rowsHeight(rows, width, 32) : 240),
    load: async () => (await import('./draw-bars.ts')).drawBars,
    columns: ({ valueName }) => [
      { label: valueName, text: (bar) => integer(bar.value), open: (bar) => bar.value > 0 && bar.open },
    ],
  },
  boxes: {
    name: () => 'Box plot',
    height: ({ rows }, width) => 64 + rowsHeight(rows, width, 30),
    load: async () => (await import('./draw-bars.ts')).drawBoxes,
    columns: ({ axis }) =>
      QUARTILES.map(([key, label]) => ({
        label,
        text: (row: BoxRow) => axis.format(row[key]),
        sort: (row: BoxRow) => row[key],
        strong: key === 'median',
      })),
  },
  intervals: {
    name: () => 'Interval chart',
    height: ({ rows }, width) => 64 + rowsHeight(rows, width, 38),
    load: async () => (await import('./draw-bars.ts')).drawIntervals,
    columns: ({ axis, intervalName }) => [
      { label: axis.name, text: ({ value }) => axis.format(value), open: ({ open }) => open, strong: true },
      { label: intervalName, text: ({ interval }) => interval.map(axis.format).join(' to ') },
    ],
  },
  scatter: {
    name: () => 'Scatter plot',
    height: ({ rows }, width) => Math.max(336, (rowsHeight(rows, width, 0) * 900) / width),
    load: async () => (await import('./draw-scatter.ts')).drawScatter,
    columns: ({ x, y }) => [
      { label: x.name, text: (row) => x.format(row.x), sort: (row) => row.x },
      { label: y.name, text: (row) => y.format(row.y), sort: (row) => row.y, open: (row) => row.open },
    ],
  },
  series: {
    name: ({ isScale }) => (isScale ? 'Line chart' : 'Bar chart'),
    height({ series, rows, limit, isScale }, width) {
      const row = series.length > SERIES_COLOURS ? 30 : 12 + 8 * series.length;
      const plot = isScale ? Math.min(340, 0.75 * width) : 56 + rowsHeight(rows.slice(0, limit), width, row);
      return layOutLegend(series, width).height + plot;
    },
    load: async () => (await import('./draw-series.ts')).drawSeries,
    columns: ({ sizeName, series, axis }) => [
      {
        label: sizeName,
        text: ({ size }) => integer(size),
        sort: ({ size }) => size,
        open: (row) => () => row.open(),
      },
      ...series.map((label, i): TableColumn<SeriesRow> => ({
        label,
        text: ({ values: { [i]: value } }) => (value === null ? '–' : axis.format(value)),
        sort: ({ values }) => values[i] ?? -1,
        open: (row) => row.values[i] !== null && (() => row.open(i)),
      })),
    ],
  },
};
