import { BarController, BarElement, CategoryScale, Chart, LinearScale, Tooltip } from 'chart.js';
import type { ChartModels } from './chart-model.ts';
import type { Drawing, Palette } from './chart-style.ts';
import { bars, boxes, intervals } from './draw-bars.ts';
import { scatter } from './draw-scatter.ts';
import { dots, series } from './draw-series.ts';

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Tooltip);

type Drawings = { [Kind in keyof ChartModels]: (model: ChartModels[Kind], colour: Palette) => Drawing };
const DRAWINGS: Drawings = { bars, boxes, dots, intervals, scatter, series };

/**
 * In the canvas's own font and colours. Unless it is for paper, it follows the size of the canvas's parent.
 * Gives the function that removes the chart.
 */
export function drawChart<Kind extends keyof ChartModels>(
  canvas: HTMLCanvasElement,
  kind: Kind,
  model: ChartModels[Kind],
  isForPaper = false,
): () => void {
  // A canvas cannot read custom properties, so each is resolved through the element's own colour.
  const colour: Palette = (token = 'accent') => {
    canvas.style.color = `var(--${token})`;
    return getComputedStyle(canvas).color;
  };
  const [family, ink] = [getComputedStyle(canvas).fontFamily, colour('text')];
  Chart.defaults.font.family = family;
  Chart.defaults.color = colour('muted');
  const drawing = DRAWINGS[kind](model, colour);
  const { type = 'bar', rows = model.rows, datasets, options, describe, weight = 400 } = drawing;
  function afterDatasetsDraw(chart: Chart): void {
    chart.ctx.save();
    Object.assign(chart.ctx, { font: `${weight} 12px ${family}`, textAlign: 'left', textBaseline: 'middle' });
    chart.ctx.fillStyle = chart.ctx.strokeStyle = ink;
    drawing.paint(chart, chart.getDatasetMeta(0).data);
    chart.ctx.restore();
  }
  const drawn = new Chart(canvas, {
    type,
    data: { labels: type === 'scatter' ? [] : rows.map(({ label }) => label), datasets },
    options: {
      ...options,
      ...(isForPaper && { responsive: false, devicePixelRatio: 1 }),
      animation: false,
      locale: 'en-US',
      maintainAspectRatio: false,
      onClick: (_, [mark]) => mark && rows[mark.index].open?.(mark.datasetIndex),
      onHover: (_, [mark]) => (canvas.style.cursor = mark && rows[mark.index].open ? 'pointer' : ''),
      plugins: { tooltip: { callbacks: { label: (item) => describe?.(item.dataIndex, item.datasetIndex) } } },
    },
    plugins: [{ id: 'overlay', afterDatasetsDraw }],
  });
  return () => drawn.destroy();
}
