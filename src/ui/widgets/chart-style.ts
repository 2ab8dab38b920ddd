import {
  CategoryScale,
  Chart,
  LinearScale,
  Tooltip,
  type ChartOptions,
  type Element,
  type Plugin,
  type Scale,
} from 'chart.js';
import { wrapText } from '../../engine/export/picture.ts';
import { labelLines } from './chart-labels.ts';
import type { Axis, Mark } from './chart-model.ts';

Chart.register(CategoryScale, LinearScale, Tooltip);

/** By default the accent. */
type Palette = (token?: string) => string;

export type AxisOptions = NonNullable<NonNullable<ChartOptions<'bar' | 'scatter'>['scales']>[string]>;
type CommonOptions = Pick<ChartOptions, 'locale' | 'maintainAspectRatio'> & {
  animation: false;
  onClick: (event: unknown, elements: { index: number }[]) => void;
  onHover: (event: unknown, elements: { index: number }[]) => void;
};

/** Gives chart.js the page's font and text colour, and the caller the other colours. */
export function paletteOf(canvas: HTMLCanvasElement): Palette {
  // A canvas cannot read custom properties, so each is resolved through the element's own colour.
  const colour: Palette = (token = 'accent') => {
    canvas.style.color = `var(--${token})`;
    return getComputedStyle(canvas).color;
  };
  Chart.defaults.font.family = getComputedStyle(canvas).fontFamily;
  Chart.defaults.color = colour('muted');
  return colour;
}

/** Paints over the data. `paint` starts in this ink and weight, with text set from the middle of its left edge. */
export function overlay(
  ink: string,
  weight: number,
  paint: (chart: Chart, marks: readonly Element[]) => void,
): Plugin {
  return {
    id: 'overlay',
    afterDatasetsDraw(chart) {
      const { ctx } = chart;
      ctx.save();
      ctx.font = `${weight} 12px ${Chart.defaults.font.family}`;
      ctx.fillStyle = ctx.strokeStyle = ink;
      ctx.textAlign = 'left';
      ctx.textBaseline = 'middle';
      paint(chart, chart.getDatasetMeta(0).data);
      ctx.restore();
    },
  };
}

export function commonOptions(canvas: HTMLCanvasElement, marks: readonly Mark[]): CommonOptions {
  return {
    animation: false,
    locale: 'en-US',
    maintainAspectRatio: false,
    onClick: (_, [element]) => element && marks[element.index].open?.(),
    onHover: (_, [element]) => (canvas.style.cursor = element && marks[element.index].open ? 'pointer' : ''),
  };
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

export function valueAxis(
  colour: Palette,
  name: string,
): Pick<AxisOptions, 'grid' | 'border'> & { title: { display: true; text: string } } {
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
