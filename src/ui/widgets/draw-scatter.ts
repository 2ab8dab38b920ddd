import { Chart, PointElement, ScatterController, type ChartArea, type Plugin } from 'chart.js';
import type { ScatterChartModel } from './chart-model.ts';
import { commonOptions, fittedAxis, paletteOf, shortened } from './chart-style.ts';

Chart.register(PointElement, ScatterController);

const RADIUS = 5;
const LINE = 14;
const LABEL_LENGTH = 28;

type Box = Pick<ChartArea, 'left' | 'right' | 'top' | 'bottom'>;

const boxAt = (left: number, top: number, width: number, height: number): Box => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});
const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Where a label may stand, the best first: beside its point, over or under it, then at its corners. */
function placesAround(x: number, y: number, width: number): Box[] {
  const gap = RADIUS + 4;
  const [after, before, centred] = [x + gap, x - gap - width, x - width / 2];
  const [level, over, under] = [y - LINE / 2, y - RADIUS - 2 - LINE, y + RADIUS + 2];
  return [
    [after, level],
    [before, level],
    [centred, over],
    [centred, under],
    [x, over],
    [x - width, over],
    [x, under],
    [x - width, under],
  ].map(([left, top]) => boxAt(left, top, width, LINE));
}

/** Names each point that has room for it. The tooltip and the table name the others. */
function pointLabels({ points }: ScatterChartModel, colour: string): Plugin<'scatter'> {
  return {
    id: 'labels',
    afterDatasetsDraw(chart) {
      const { ctx, chartArea } = chart;
      const drawn = chart.getDatasetMeta(0).data;
      const taken = drawn.map(({ x, y }) => boxAt(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS));
      const isFree = (box: Box): boolean =>
        box.left >= chartArea.left &&
        box.right <= chart.width &&
        box.top >= 0 &&
        box.bottom <= chartArea.bottom &&
        !taken.some((other) => overlap(box, other));
      ctx.save();
      ctx.font = `500 12px ${Chart.defaults.font.family}`;
      ctx.fillStyle = colour;
      ctx.textAlign = 'left';
      ctx.textBaseline = 'middle';
      drawn.forEach(({ x, y }, i) => {
        const label = shortened(points[i].label, LABEL_LENGTH);
        const box = placesAround(x, y, ctx.measureText(label).width).find(isFree);
        if (!box) return;
        taken.push(box);
        ctx.fillText(label, box.left, box.top + LINE / 2);
      });
      ctx.restore();
    },
  };
}

export function drawScatter(canvas: HTMLCanvasElement, model: ScatterChartModel): Chart<'scatter'> {
  const { points } = model;
  const colour = paletteOf(canvas);
  const describe = (i: number): string =>
    `${points[i].label}: ${model.x.name} ${model.x.format(points[i].x)}, ${model.y.name} ${model.y.format(points[i].y)}`;
  return new Chart(canvas, {
    type: 'scatter',
    data: {
      datasets: [
        {
          data: points.map(({ x, y }) => ({ x, y })),
          backgroundColor: points.map(({ tone }) => colour(tone ?? 'accent')),
          borderColor: colour('surface'),
          pointRadius: RADIUS,
          pointHoverRadius: RADIUS + 1,
          pointHitRadius: RADIUS + 2,
          clip: false,
        },
      ],
    },
    options: {
      ...commonOptions(canvas, points),
      layout: { padding: { top: LINE, right: 12 } },
      scales: {
        x: fittedAxis(
          colour,
          model.x,
          points.map(({ x }) => x),
        ),
        y: fittedAxis(
          colour,
          model.y,
          points.map(({ y }) => y),
        ),
      },
      plugins: { tooltip: { callbacks: { label: ({ dataIndex }) => describe(dataIndex) } } },
    },
    plugins: [pointLabels(model, colour('text'))],
  });
}
