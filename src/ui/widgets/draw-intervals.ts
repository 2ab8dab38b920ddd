import { BarController, BarElement, Chart, type Plugin } from 'chart.js';
import type { IntervalChartModel } from './chart-model.ts';
import { categoryAxis, commonOptions, fittedAxis, paletteOf, type Palette } from './chart-style.ts';

Chart.register(BarController, BarElement);

/** Puts a dot on each interval at its value, and writes the value above it. */
function estimates({ rows, axis }: IntervalChartModel, colour: Palette): Plugin<'bar'> {
  const fills = rows.map(({ tone }) => colour(tone ?? 'accent'));
  const [ink, surface] = [colour('text'), colour('surface')];
  return {
    id: 'estimates',
    afterDatasetsDraw(chart) {
      const { ctx, scales } = chart;
      ctx.save();
      ctx.font = `600 12px ${Chart.defaults.font.family}`;
      ctx.textAlign = 'center';
      ctx.textBaseline = 'bottom';
      ctx.strokeStyle = surface;
      ctx.lineWidth = 2;
      chart.getDatasetMeta(0).data.forEach(({ y }, i) => {
        const x = scales.x.getPixelForValue(rows[i].value);
        ctx.fillStyle = fills[i];
        ctx.beginPath();
        ctx.arc(x, y, 6, 0, 2 * Math.PI);
        ctx.fill();
        ctx.stroke();
        ctx.fillStyle = ink;
        ctx.fillText(axis.format(rows[i].value), x, y - 7);
      });
      ctx.restore();
    },
  };
}

export function drawIntervals(canvas: HTMLCanvasElement, model: IntervalChartModel): Chart<'bar'> {
  const { rows, axis } = model;
  const colour = paletteOf(canvas);
  return new Chart(canvas, {
    type: 'bar',
    data: {
      labels: rows.map(({ label }) => label),
      datasets: [
        {
          data: rows.map((row): [number, number] => [...row.interval]),
          backgroundColor: rows.map(({ tone }) => colour(tone ?? 'accent')),
          barThickness: 4,
          borderRadius: 2,
          borderSkipped: false,
        },
      ],
    },
    options: {
      ...commonOptions(canvas, rows),
      indexAxis: 'y',
      interaction: { mode: 'index', intersect: false, axis: 'y' },
      layout: { padding: { top: 6, right: 12 } },
      scales: {
        x: fittedAxis(
          colour,
          axis,
          rows.flatMap(({ value, interval }) => [value, ...interval]),
        ),
        y: categoryAxis(colour, null),
      },
      plugins: {
        tooltip: {
          callbacks: {
            label: ({ dataIndex }) =>
              `${model.intervalName}: ${rows[dataIndex].interval.map(axis.format).join(' to ')}`,
          },
        },
      },
    },
    plugins: [estimates(model, colour)],
  });
}
