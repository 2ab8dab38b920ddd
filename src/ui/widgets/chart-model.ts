import type { FiveNumbers } from '../../engine/analysis/quantiles.ts';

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

export interface BarChartModel extends ChartModel {
  rows: (Mark & { value: number; tone?: Tone })[];
  /** What the values count. */
  valueName: string;
  horizontal?: boolean;
}

export interface ScatterChartModel extends ChartModel {
  rows: (Mark & { x: number; y: number })[];
  x: Axis;
  y: Axis;
}

export interface IntervalChartModel extends ChartModel {
  rows: (Mark & { value: number; interval: [low: number, high: number] })[];
  intervalName: string;
  axis: Axis;
}

export type BoxRow = Mark & FiveNumbers;

export interface BoxChartModel extends ChartModel {
  rows: BoxRow[];
  axis: Axis;
}

/** The tokens `--series-1` and on. More series than this are told apart by their markers. */
export const SERIES_COLOURS = 6;

export interface SeriesRow extends Mark {
  size: number;
  /** One for each series. Null where it is undefined. */
  values: (number | null)[];
  /** Without a series, it opens all that `size` counts. */
  open: (series?: number) => void;
}

export interface SeriesChartModel extends ChartModel {
  series: string[];
  rows: SeriesRow[];
  /** How many rows are drawn. The table has them all. */
  limit: number;
  /** What `size` counts. */
  sizeName: string;
  axis: Axis;
  /** Rows that lie along a scale are joined by lines. Others get bars. */
  isScale: boolean;
}

export interface ChartModels {
  bars: BarChartModel;
  boxes: BoxChartModel;
  intervals: IntervalChartModel;
  scatter: ScatterChartModel;
  series: SeriesChartModel;
}
