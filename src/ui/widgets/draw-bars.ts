import type { ChartOptions } from 'chart.js';
import { integer } from '../../engine/primitives/numbers.ts';
import type { Axis, ChartModels } from './chart-model.ts';
import { categoryAxis, type Drawing, fittedAxis, type Palette, valueAxis } from './chart-style.ts';

/** A bar too short to hit is still reached from anywhere in its lane. */
function lanes(axis: 'x' | 'y'): ChartOptions {
  return { indexAxis: axis, interaction: { mode: 'index', intersect: false, axis } };
}

export function bars(
  { rows, horizontal, categoryName, valueName }: ChartModels['bars'],
  colour: Palette,
): Drawing {
  const categories = categoryAxis(colour, horizontal ? null : categoryName);
  const values = { ...valueAxis(colour, valueName), ticks: { precision: 0, maxTicksLimit: 6 } };
  const [data, backgroundColor] = [rows.map(({ value }) => value), rows.map(({ tone }) => colour(tone))];
  return {
    datasets: [{ label: valueName, data, backgroundColor, borderRadius: 3, maxBarThickness: 44 }],
    options: {
      ...lanes(horizontal ? 'y' : 'x'),
      layout: { padding: horizontal ? { right: 52 } : { top: 18 } },
      scales: horizontal ? { x: values, y: categories } : { x: categories, y: values },
    },
    weight: 600,
    paint({ ctx }, marks) {
      if (!horizontal) Object.assign(ctx, { textAlign: 'center', textBaseline: 'bottom' });
      marks.forEach(({ x, y }, i) => {
        if (horizontal) ctx.fillText(integer(data[i]), x + 6, y);
        else if (data[i] > 0) ctx.fillText(integer(data[i]), x, y - 3);
      });
    },
  };
}

/** For bars from one value to another, on an axis that covers these values. */
function rangeOptions(colour: Palette, axis: Axis, values: number[]): ChartOptions {
  return {
    ...lanes('y'),
    elements: { bar: { borderSkipped: false } },
    layout: { padding: { top: 6, right: 12 } },
    scales: { x: fittedAxis(colour, axis, values), y: categoryAxis(colour, null) },
  };
}

/** Each interval has a dot at its value, with the value written above it. */
export function intervals({ rows, axis, intervalName }: ChartModels['intervals'], colour: Palette): Drawing {
  const [fill, ink, surface] = [colour(), colour('text'), colour('surface')];
  const data = rows.map(({ interval }): [number, number] => [...interval]);
  return {
    datasets: [{ data, backgroundColor: fill, barThickness: 4, borderRadius: 2 }],
    options: rangeOptions(colour, axis, [...data.flat(), ...rows.map(({ value }) => value)]),
    describe: (i) => `${intervalName}: ${data[i].map(axis.format).join(' to ')}`,
    weight: 600,
    paint({ ctx, scales }, marks) {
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
    },
  };
}

const BOX_THICKNESS = 16;

/** Each box has its median, and whiskers out to the lowest and highest value. */
export function boxes({ rows, axis }: ChartModels['boxes'], colour: Palette): Drawing {
  const fives = rows.map(({ min, q1, median, q3, max }) => [min, q1, median, q3, max]);
  const look = { backgroundColor: colour('accent-soft'), borderColor: colour(), borderWidth: 1 };
  return {
    datasets: [{ data: rows.map(({ q1, q3 }) => [q1, q3]), ...look, barThickness: BOX_THICKNESS }],
    options: rangeOptions(colour, axis, fives.flat()),
    describe: (i) =>
      `Median ${axis.format(rows[i].median)}, from ${axis.format(rows[i].min)} to ${axis.format(rows[i].max)}`,
    paint: ({ ctx, scales }, marks) =>
      marks.forEach(({ y }, i) => {
        const [min, q1, median, q3, max] = fives[i].map((value) => scales.x.getPixelForValue(value));
        ctx.fillRect(min, y - 0.5, q1 - min, 1);
        ctx.fillRect(q3, y - 0.5, max - q3, 1);
        for (const end of [min, max]) ctx.fillRect(end - 0.5, y - BOX_THICKNESS / 4, 1, BOX_THICKNESS / 2);
        ctx.fillRect(median - 1, y - BOX_THICKNESS / 2, 2, BOX_THICKNESS);
      }),
  };
}
