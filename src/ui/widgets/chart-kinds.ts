import { integer } from '../../engine/primitives/numbers.ts';
import { layOutLegend, rowsHeight } from './chart-labels.ts';
import { type BoxRow, type ChartModels, type Mark, SERIES_COLOURS, type SeriesRow } from './chart-model.ts';
import { numberColumn, type TableColumn } from './table-column.ts';

interface ChartKind<Model extends { rows: Mark[] }> {
  name: (model: Model) => string;
  /** In pixels. Labels take more lines in a narrow chart. */
  height: (model: Model, width: number) => number;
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
    columns: ({ valueName }) => [
      { label: valueName, text: (bar) => integer(bar.value), open: (bar) => bar.value > 0 && bar.open },
    ],
  },
  boxes: {
    name: () => 'Box plot',
    height: ({ rows }, width) => 64 + rowsHeight(rows, width, 30),
    columns: ({ axis }) =>
      QUARTILES.map(([key, label]) => ({
        ...numberColumn(label, (row: BoxRow) => row[key], axis.format),
        strong: key === 'median',
      })),
  },
  intervals: {
    name: () => 'Interval chart',
    height: ({ rows }, width) => 64 + rowsHeight(rows, width, 38),
    columns: ({ axis, intervalName }) => [
      { label: axis.name, text: ({ value }) => axis.format(value), open: ({ open }) => open, strong: true },
      { label: intervalName, text: ({ interval }) => interval.map(axis.format).join(' to ') },
    ],
  },
  scatter: {
    name: () => 'Scatter plot',
    height: ({ rows }, width) => Math.max(336, (rowsHeight(rows, width, 0) * 900) / width),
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
    columns: ({ sizeName, series, axis }) => [
      { ...numberColumn(sizeName, ({ size }: SeriesRow) => size), open: (row) => () => row.open() },
      ...series.map((label, i): TableColumn<SeriesRow> => ({
        label,
        text: ({ values: { [i]: value } }) => (value === null ? '–' : axis.format(value)),
        sort: ({ values }) => values[i] ?? -1,
        open: (row) => row.values[i] !== null && (() => row.open(i)),
      })),
    ],
  },
};
