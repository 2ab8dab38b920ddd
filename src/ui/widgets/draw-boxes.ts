import { BarController, BarElement, Chart, type Plugin } from 'chart.js';
import type { BoxChartModel } from './chart-model.ts';
import { categoryAxis, commonOptions, fittedAxis, paletteOf } from './chart-style.ts';

Chart.register(BarController, BarElement);

const THICKNESS = 16;

/** Adds the median to each box, and whiskers out to the lowest and highest value. */
function whiskers({ rows }: BoxChartModel, ink: string): Plugin<'bar'> {
  return {
    id: 'whiskers',
    afterDatasetsDraw(chart) {
      const { ctx, scales } = chart;
      ctx.save();
      ctx.fillStyle = ink;
      chart.getDatasetMeta(0).data.forEach(({ y }, i) => {
        const [min, q1, median, q3, max] = (['min', 'q1', 'median', 'q3', 'max'] as const).map((key) =>
          scales.x.getPixelForValue(rows[i][key]),
        );
        ctx.fillRect(min, y - 0.5, q1 - min, 1);
        ctx.fillRect(q3, y - 0.5, max - q3, 1);
        for (const end of [min, max]) ctx.fillRect(end - 0.5, y - THICKNESS / 4, 1, THICKNESS / 2);
        ctx.fillRect(median - 1, y - THICKNESS / 2, 2, THICKNESS);
      });
      ctx.restore();
    },
  };
}

export function drawBoxes(canvas: HTMLCanvasElement, model: BoxChartModel): Chart<'bar'> {
  const { rows, axis } = model;
  const colour = paletteOf(canvas);
  const describe = (i: number): string =>
    `Median ${axis.format(rows[i].median)}, from ${axis.format(rows[i].min)} to ${axis.format(rows[i].max)}`;
  return new Chart(canvas, {
    type: 'bar',
    data: {
      labels: rows.map(({ label }) => label),
      datasets: [
        {
          data: rows.map(({ q1, q3 }): [number, number] => [q1, q3]),
          backgroundColor: colour('accent-soft'),
          borderColor: colour('accent'),
          borderWidth: 1,
          borderSkipped: false,
          barThickness: THICKNESS,
        },
      ],
    },
    options: {
      ...commonOptions(
        canvas,
        rows.map(() => ({})),
      ),
      indexAxis: 'y',
      interaction: { mode: 'index', intersect: false, axis: 'y' },
      layout: { padding: { right: 12 } },
      scales: {
        x: fittedAxis(
          colour,
          axis,
          rows.flatMap(({ min, max }) => [min, max]),
        ),
        y: categoryAxis(colour, null),
      },
      plugins: { tooltip: { callbacks: { label: ({ dataIndex }) => describe(dataIndex) } } },
    },
    plugins: [whiskers(model, colour('text'))],
  });
}
