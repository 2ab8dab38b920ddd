import type { FiveNumbers } from '../../engine/analysis/quantiles.ts';
import { textWidth, wrapText } from '../../engine/export/picture.ts';
import { integer } from '../../engine/primitives/numbers.ts';
import { numberColumn, type TableColumn } from './table-column.ts';

/** The name of a colour token, without its dashes. */
export type Tone = 'accent' | 'over' | 'under' | 'crossing' | 'wrong' | 'line-strong';

/** A bar, a point or a row. */
export interface Mark {
  label: string;
  open?: (series?: number) => void;
}

interface ChartModel {
  title: string;
  /** What the marks' labels name. */
  categoryName: string;
}

export interface Axis {
  name: string;
  format: (value: number) => string;
  /** The least and greatest value that can occur, beyond which the axis does not run. */
  limits?: [min: number, max: number];
}

export type BoxRow = Mark & FiveNumbers;

/** The tokens `--series-1` and on. More series than this are told apart by their markers. */
export const SERIES_COLOURS = 6;

export interface SeriesRow extends Mark {
  size: number;
  /** One for each series. Null where it is undefined. */
  values: (number | null)[];
  /** Without a series, it opens all that `size` counts. */
  open: (series?: number) => void;
}

export interface ChartModels {
  bars: ChartModel & {
    rows: (Mark & { value: number; tone?: Tone })[];
    /** What the values count. */
    valueName: string;
    horizontal?: boolean;
  };
  boxes: ChartModel & {
    rows: BoxRow[];
    axis: Axis;
  };
  dots: ChartModel & {
    series: string[];
    /** A dot for each series that has a value there. */
    rows: (Mark & { dots: ({ value: number; interval?: [low: number, high: number] } | null)[] })[];
    axis: Axis;
    /** Differences get a line at 0. */
    isDifference: boolean;
  };
  intervals: ChartModel & {
    rows: (Mark & { value: number; interval: [low: number, high: number] })[];
    intervalName: string;
    axis: Axis;
  };
  scatter: ChartModel & {
    rows: (Mark & { x: number; y: number })[];
    x: Axis;
    y: Axis;
  };
  series: ChartModel & {
    series: string[];
    rows: SeriesRow[];
    /** How many rows are drawn. The table has them all. */
    limit: number;
    /** What `size` counts. */
    sizeName: string;
    axis: Axis;
    /** Rows that lie along a scale are joined by lines. Others get bars. */
    isScale: boolean;
  };
}

export const LABEL_LINE = 15;

/** A label is never shortened. It may take this share of the chart's width, and as many lines as it needs. */
export function labelLines(label: string, chartWidth: number): string[] {
  return wrapText(label, Math.max(60, 0.42 * chartWidth));
}

/** The height of rows that are each high enough for the longest label. */
function rowsHeight(rows: readonly { label: string }[], chartWidth: number, least: number): number {
  const lines = Math.max(1, ...rows.map(({ label }) => labelLines(label, chartWidth).length));
  return rows.length * Math.max(least, lines * LABEL_LINE + 6);
}

/** The room for a series' key, before its name. */
export const KEY_WIDTH = 30;

export interface LegendLayout {
  entries: { x: number; y: number; lines: string[] }[];
  height: number;
}

/** Sets the names in rows. The legend of chart.js would cut off one that is wider than the chart. */
export function layOutLegend(names: readonly string[], chartWidth: number): LegendLayout {
  let [x, y, height] = [0, 0, 0];
  const entries = names.map((name) => {
    const lines = wrapText(name, chartWidth - KEY_WIDTH);
    const width = KEY_WIDTH + Math.max(...lines.map((line) => textWidth(line)));
    if (x > 0 && x + width > chartWidth) [x, y] = [0, height];
    const entry = { x, y, lines };
    [x, height] = [x + width + 6, Math.max(height, y + lines.length * LABEL_LINE + 3)];
    return entry;
  });
  return { entries, height: height + 8 };
}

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
  dots: {
    name: () => 'Dot plot',
    height: ({ series, rows }, width) =>
      layOutLegend(series, width).height + 56 + rowsHeight(rows, width, 10 + 6 * series.length),
    columns: ({ series, axis }) =>
      series.flatMap((name, i) =>
        [name, `${name} low`, `${name} high`].map((label, part) => ({
          label,
          strong: part === 0,
          text({ dots: { [i]: dot } }: ChartModels['dots']['rows'][number]) {
            const value = [dot?.value, ...(dot?.interval ?? [])][part];
            return value === undefined ? '–' : axis.format(value);
          },
        })),
      ),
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
