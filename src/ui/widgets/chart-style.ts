import { CategoryScale, Chart, LinearScale, Tooltip, type ChartOptions, type Scale } from 'chart.js';
import type { Axis } from './chart-model.ts';
import { colourOf } from './token-colour.ts';

Chart.register(CategoryScale, LinearScale, Tooltip);

export type Palette = (token: string) => string;

type AxisOptions = NonNullable<NonNullable<ChartOptions<'bar' | 'scatter'>['scales']>[string]>;
type CommonOptions = Pick<ChartOptions, 'locale' | 'maintainAspectRatio' | 'devicePixelRatio'> & {
  animation: false;
  onClick: (event: unknown, elements: { index: number }[]) => void;
  onHover: (event: unknown, elements: { index: number }[]) => void;
};

/** Gives chart.js the page's font and text colour, and the caller the other colours. */
export function paletteOf(canvas: HTMLCanvasElement): Palette {
  Chart.defaults.font.family = getComputedStyle(canvas).fontFamily;
  Chart.defaults.color = colourOf(canvas, 'muted');
  return (token) => colourOf(canvas, token);
}

export function commonOptions(
  canvas: HTMLCanvasElement,
  marks: readonly { open?: () => void }[],
): CommonOptions {
  return {
    animation: false,
    locale: 'en-US',
    maintainAspectRatio: false,
    // A saved image is a copy of the canvas, and should be sharp whatever the screen.
    devicePixelRatio: Math.max(2, devicePixelRatio),
    onClick: (_, [element]) => element && marks[element.index].open?.(),
    onHover: (_, [element]) => (canvas.style.cursor = element && marks[element.index].open ? 'pointer' : ''),
  };
}

/** Cuts the middle, since file names tend to differ at their ends. */
export function shortened(label: string, length: number): string {
  const characters = [...label];
  if (characters.length <= length) return label;
  const half = Math.floor((length - 1) / 2);
  return `${characters.slice(0, half).join('')}…${characters.slice(-half).join('')}`;
}

/** A little wider than an average character of a label, in pixels. */
const CHARACTER_WIDTH = 7;

function fittedLabel(this: Scale, index: string | number): string {
  return shortened(
    this.getLabelForValue(Number(index)),
    Math.max(9, (0.42 * this.chart.width) / CHARACTER_WIDTH),
  );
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
      callback: (value) => format(Number(value)),
    },
  };
}
