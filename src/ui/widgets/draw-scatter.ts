import { Chart, PointElement, ScatterController, type ChartArea, type Element } from 'chart.js';
import type { Position } from '../../engine/export/picture.ts';
import { labelLines, type ChartModels } from './chart-model.ts';
import { type Drawing, fittedAxis, type Palette } from './chart-style.ts';

Chart.register(PointElement, ScatterController);

const RADIUS = 5;
const LINE = 14;
/** How much further from its point a label may stand, if there is no room nearer. */
const DISTANCES = Array.from({ length: 40 }, (_, step) => step * LINE);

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
function placesAround(x: number, y: number, width: number, height: number, distance: number): Box[] {
  const gap = RADIUS + 4 + Math.min(distance, 2 * LINE);
  const [after, before, centred] = [x + gap, x - gap - width, x - width / 2];
  const [level, over, under] = [
    y - height / 2,
    y - RADIUS - 2 - height - distance,
    y + RADIUS + 2 + distance,
  ];
  return [
    [after, level],
    [before, level],
    [centred, over],
    [centred, under],
    [after, over],
    [before, over],
    [after, under],
    [before, under],
  ].map(([left, top]) => boxAt(left, top, width, height));
}

/** Names each point in full. A line leads to a label that had to stand apart. */
function pointLabels(labels: string[], chart: Chart, drawn: readonly Element[]): void {
  const { ctx, chartArea } = chart;
  const taken = drawn.map(({ x, y }) => boxAt(x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS));
  const isFree = (box: Box): boolean =>
    box.left >= chartArea.left &&
    box.right <= chart.width &&
    box.top >= 0 &&
    box.bottom <= chartArea.bottom &&
    !taken.some((other) => overlap(box, other));
  ctx.lineWidth = 0.5;
  drawn.forEach(({ x, y }, i) => {
    const lines = labelLines(labels[i], chart.width);
    const width = Math.max(...lines.map((line) => ctx.measureText(line).width));
    const box = DISTANCES.flatMap((distance) =>
      placesAround(x, y, width, lines.length * LINE, distance),
    ).find(isFree);
    if (!box) return;
    taken.push(box);
    lines.forEach((line, n) => ctx.fillText(line, box.left, box.top + (n + 0.5) * LINE));
    const near: Position = [
      Math.max(box.left, Math.min(box.right, x)),
      Math.max(box.top, Math.min(box.bottom, y)),
    ];
    if (Math.hypot(near[0] - x, near[1] - y) < LINE) return;
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.lineTo(...near);
    ctx.stroke();
  });
}

export function scatter({ rows, x, y }: ChartModels['scatter'], colour: Palette): Drawing {
  const [xs, ys] = [rows.map((row) => row.x), rows.map((row) => row.y)];
  const labels = rows.map(({ label }) => label);
  return {
    type: 'scatter',
    datasets: [
      {
        data: rows.map((row) => ({ x: row.x, y: row.y })),
        backgroundColor: colour(),
        borderColor: colour('surface'),
        pointRadius: RADIUS,
        pointHoverRadius: RADIUS + 1,
        pointHitRadius: RADIUS + 2,
        clip: false,
      },
    ],
    options: {
      layout: { padding: { top: LINE, right: 12 } },
      scales: { x: fittedAxis(colour, x, xs), y: fittedAxis(colour, y, ys) },
    },
    describe: (i) => `${labels[i]}: ${x.name} ${x.format(xs[i])}, ${y.name} ${y.format(ys[i])}`,
    weight: 500,
    paint: (chart, drawn) => pointLabels(labels, chart, drawn),
  };
}
