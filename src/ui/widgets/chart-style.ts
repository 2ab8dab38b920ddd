import type { Chart, ChartDataset, ChartOptions, ChartType, Element, Scale } from 'chart.js';
import { wrapText } from '../../engine/export/picture.ts';
import { labelLines, type Axis, type Mark } from './chart-model.ts';

/** By default the accent. */
export type Palette = (token?: string) => string;

export type AxisOptions = NonNullable<NonNullable<ChartOptions<'bar' | 'scatter'>['scales']>[string]>;

/** What is particular to one kind of chart. */
export interface Drawing {
  /** By default bars. */
  type?: ChartType;
  /** Those that are drawn. By default all of the model's. */
  rows?: readonly Mark[];
  datasets: ChartDataset[];
  options: ChartOptions;
  /** The tooltip of a mark, under its label. */
  describe?: (row: number, series: number) => string;
  /** Paints over the data. It starts in the colour of text, set from the middle of its left edge in this `weight`. */
  paint: (chart: Chart, marks: readonly Element[]) => void;
  weight?: number;
}

function fittedLabel(this: Scale, index: string | number): string[] {
  const [label, { width }] = [this.getLabelForValue(Number(index)), this.chart];
  return this.isHorizontal()
    ? wrapText(label, Math.max(40, (0.8 * width) / this.getLabels().length))
    : labelLines(label, width);
}

/** Without a name it is the upright axis, on which every label is shown. */
export function categoryAxis(colour: Palette, name: string | null): AxisOptions {
  return {
    grid: { display: false },
    border: { color: colour('line-strong') },
    ticks: { color: colour('text'), autoSkip: name !== null, callback: fittedLabel },
    title: { display: name !== null, text: name ?? '' },
  };
}

export function valueAxis(colour: Palette, name: string): Pick<AxisOptions, 'grid' | 'border' | 'title'> {
  return {
    grid: { color: colour('line') },
    border: { display: false },
    title: { display: true, text: name },
  };
}

/** Covers the values with a margin, and so need not start at zero. */
export function fittedAxis(colour: Palette, { name, format, limits }: Axis, values: number[]): AxisOptions {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = 0.08 * (high - low) || 0.01 * Math.abs(high) || 0.01;
  const [min, max] = limits ?? [-Infinity, Infinity];
  return {
    ...valueAxis(colour, name),
    type: 'linear',
    beginAtZero: false,
    min: Math.max(min, low - margin),
    max: Math.min(max, high + margin),
    ticks: {
      includeBounds: false,
      maxTicksLimit: 8,
      maxRotation: 0,
      callback: (value, _, ticks) =>
        format(Number(value)).replace(
          ticks.every((tick) => /\.0+$/.test(format(tick.value))) ? /\.0+$/ : '',
          '',
        ),
    },
  };
}
