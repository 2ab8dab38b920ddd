/** The name of a colour token, without its dashes. */
export type Tone = 'accent' | 'over' | 'under' | 'crossing' | 'wrong' | 'line-strong';

export interface Bar {
  label: string;
  value: number;
  tone?: Tone;
  open?: () => void;
}

export interface BarChartModel {
  title: string;
  bars: Bar[];
  /** What the labels name and what the values count. */
  categoryName: string;
  valueName: string;
  horizontal?: boolean;
}

export interface Axis {
  name: string;
  format: (value: number) => string;
  /** The least and greatest value that can occur, beyond which the axis does not run. */
  limits?: [min: number, max: number];
}

export interface Point {
  label: string;
  x: number;
  y: number;
  tone?: Tone;
  open?: () => void;
}

export interface ScatterChartModel {
  title: string;
  points: Point[];
  /** What the labels name. */
  categoryName: string;
  x: Axis;
  y: Axis;
}

export interface IntervalRow {
  label: string;
  value: number;
  interval: [low: number, high: number];
  tone?: Tone;
  open?: () => void;
}

export interface IntervalChartModel {
  title: string;
  rows: IntervalRow[];
  /** What the labels name. */
  categoryName: string;
  intervalName: string;
  axis: Axis;
}

export interface BoxRow extends Record<'min' | 'q1' | 'median' | 'q3' | 'max', number> {
  label: string;
}

export interface BoxChartModel {
  title: string;
  rows: BoxRow[];
  /** What the labels name. */
  categoryName: string;
  axis: Axis;
}

/** The tokens `--series-1` and on. More series than this are told apart by their markers. */
export const SERIES_COLOURS = 6;

export interface SeriesRow {
  label: string;
  size: number;
  /** One for each series. Null where it is undefined. */
  values: (number | null)[];
  /** Without a series, it opens all that `size` counts. */
  open: (series?: number) => void;
}

export interface SeriesChartModel {
  title: string;
  series: string[];
  rows: SeriesRow[];
  /** How many rows are drawn. The table has them all. */
  limit: number;
  /** What the labels name, and what `size` counts. */
  categoryName: string;
  sizeName: string;
  axis: Axis;
  /** Rows that lie along a scale are joined by lines. Others get bars. */
  isScale: boolean;
}
