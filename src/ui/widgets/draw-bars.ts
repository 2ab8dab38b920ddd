import { BarController, BarElement, Chart, type ChartDataset, type Plugin } from 'chart.js';
import { integer } from '../../engine/primitives/numbers.ts';
import type { Axis, BarChartModel, BoxChartModel, IntervalChartModel, Mark } from './chart-model.ts';
import { categoryAxis, commonOptions, fittedAxis, overlay, paletteOf, valueAxis } from './chart-style.ts';

Chart.register(BarController, BarElement);

export function drawBars(canvas: HTMLCanvasElement, model: BarChartModel): Chart<'bar'> {
  const { rows: bars, horizontal } = model;
  const colour = paletteOf(canvas);
  const categories = categoryAxis(colour, horizontal ? null : model.categoryName);
  const values = { ...valueAxis(colour, model.valueName), ticks: { precision: 0, maxTicksLimit: 6 } };
  const valueLabels = overlay(colour('text'), 600, ({ ctx }, marks) => {
    if (!horizontal) Object.assign(ctx, { textAlign: 'center', textBaseline: 'bottom' });
    marks.forEach(({ x, y }, i) => {
      if (horizontal) ctx.fillText(integer(bars[i].value), x + 6, y);
      else if (bars[i].value > 0) ctx.fillText(integer(bars[i].value), x, y - 3);
    });
  });
  const dataset = {
    label: model.valueName,
    data: bars.map((bar) => bar.value),
    backgroundColor: bars.map((bar) => colour(bar.tone)),
    borderRadius: 3,
    maxBarThickness: 44,
  };
  return new Chart<'bar'>(canvas, {
    type: 'bar',
    data: { labels: bars.map((bar) => bar.label), datasets: [dataset] },
    options: {
      ...commonOptions(canvas, bars),
      indexAxis: horizontal ? 'y' : 'x',
      // A bar too short to hit is still reached from anywhere in its lane.
      interaction: { mode: 'index', intersect: false, axis: horizontal ? 'y' : 'x' },
      layout: { padding: horizontal ? { right: 52 } : { top: 18 } },
      scales: horizontal ? { x: values, y: categories } : { x: categories, y: values },
    },
    plugins: [valueLabels],
  });
}

interface RangeBars<Row> {
  dataset: ChartDataset<'bar'>;
  /** The values of a row that the axis must cover. */
  extent: (row: Row) => number[];
  describe: (row: Row) => string;
  marks: Plugin;
}

/** A bar for each row from one value to another, with marks of its own on top. */
function drawRanges<Row extends Mark>(
  canvas: HTMLCanvasElement,
  { rows, axis }: { rows: Row[]; axis: Axis },
  { dataset, extent, describe, marks }: RangeBars<Row>,
): Chart<'bar'> {
  const colour = paletteOf(canvas);
  return new Chart<'bar'>(canvas, {
    type: 'bar',
    data: { labels: rows.map(({ label }) => label), datasets: [{ ...dataset, borderSkipped: false }] },
    options: {
      ...commonOptions(canvas, rows),
      indexAxis: 'y',
      interaction: { mode: 'index', intersect: false, axis: 'y' },
      layout: { padding: { top: 6, right: 12 } },
      scales: { x: fittedAxis(colour, axis, rows.flatMap(extent)), y: categoryAxis(colour, null) },
      plugins: { tooltip: { callbacks: { label: ({ dataIndex }) => describe(rows[dataIndex]) } } },
    },
    plugins: [marks],
  });
}

/** Each interval has a dot at its value, with the value written above it. */
export function drawIntervals(canvas: HTMLCanvasElement, model: IntervalChartModel): Chart<'bar'> {
  const { rows, axis } = model;
  const colour = paletteOf(canvas);
  const [fill, ink, surface] = [colour(), colour('text'), colour('surface')];
  return drawRanges(canvas, model, {
    dataset: {
      data: rows.map(({ interval }) => [...interval]),
      backgroundColor: fill,
      barThickness: 4,
      borderRadius: 2,
    },
    extent: ({ value, interval }) => [value, ...interval],
    describe: ({ interval }) => `${model.intervalName}: ${interval.map(axis.format).join(' to ')}`,
    marks: overlay(ink, 600, ({ ctx, scales }, marks) => {
      Object.assign(ctx, { textAlign: 'center', textBaseline: 'bottom', strokeStyle: surface, lineWidth: 2 });
      marks.forEach(({ y }, i) => {
        const x = scales.x.getPixelForValue(rows[i].value);
        ctx.fillStyle = fill;
        ctx.beginPath();
        ctx.arc(x, y, 6, 0, 2 * Math.PI);
        ctx.fill();
        ctx.stroke();
        ctx.fillStyle = ink;
        ctx.fillText(axis.format(rows[i].value), x, y - 7);
      });
    }),
  });
}

const BOX_THICKNESS = 16;

/** Each box has its median, and whiskers out to the lowest and highest value. */
export function drawBoxes(canvas: HTMLCanvasElement, model: BoxChartModel): Chart<'bar'> {
  const { rows, axis } = model;
  const colour = paletteOf(canvas);
  return drawRanges(canvas, model, {
    dataset: {
      data: rows.map(({ q1, q3 }) => [q1, q3]),
      backgroundColor: colour('accent-soft'),
      borderColor: colour('accent'),
      borderWidth: 1,
      barThickness: BOX_THICKNESS,
    },
    extent: ({ min, max }) => [min, max],
    describe: ({ min, median, max }) =>
      `Median ${axis.format(median)}, from ${axis.format(min)} to ${axis.format(max)}`,
    marks: overlay(colour('text'), 400, ({ ctx, scales }, marks) =>
      marks.forEach(({ y }, i) => {
        const [min, q1, median, q3, max] = (['min', 'q1', 'median', 'q3', 'max'] as const).map((key) =>
          scales.x.getPixelForValue(rows[i][key]),
        );
        ctx.fillRect(min, y - 0.5, q1 - min, 1);
        ctx.fillRect(q3, y - 0.5, max - q3, 1);
        for (const end of [min, max]) ctx.fillRect(end - 0.5, y - BOX_THICKNESS / 4, 1, BOX_THICKNESS / 2);
        ctx.fillRect(median - 1, y - BOX_THICKNESS / 2, 2, BOX_THICKNESS);
      }),
    ),
  });
}
