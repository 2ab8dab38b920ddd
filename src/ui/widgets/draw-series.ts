import {
  BarController,
  BarElement,
  Chart,
  LineController,
  LineElement,
  PointElement,
  type ActiveElement,
  type ChartDataset,
  type Plugin,
} from 'chart.js';
import { drawPoint } from 'chart.js/helpers';
import { KEY_WIDTH, LABEL_LINE, layOutLegend } from './chart-labels.ts';
import { SERIES_COLOURS, type SeriesChartModel } from './chart-model.ts';
import { categoryAxis, commonOptions, fittedAxis, overlay, paletteOf } from './chart-style.ts';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);

const MARKERS = ['circle', 'rect', 'triangle', 'rectRot', 'crossRot'] as const;
const DASHES = [[], [7, 3], [2, 2], [8, 3, 2, 3]];

function legend(series: string[], hasBars: boolean, ink: string): Plugin {
  return overlay(ink, 400, ({ ctx, width, data }) => {
    layOutLegend(series, width).entries.forEach(({ x, y, lines }, i) => {
      const own = data.datasets[i] as ChartDataset<'line'>;
      const middle = y + LABEL_LINE / 2;
      ctx.fillStyle = ctx.strokeStyle = own.backgroundColor as string;
      if (hasBars) ctx.fillRect(x + 6, middle - 5, KEY_WIDTH - 12, 10);
      else {
        if (own.showLine) ctx.fillRect(x, middle - 1, KEY_WIDTH - 6, 2);
        Object.assign(ctx, { strokeStyle: own.pointBorderColor, lineWidth: own.pointBorderWidth });
        drawPoint(
          ctx,
          { pointStyle: own.pointStyle as 'circle', radius: 4.5, borderWidth: 1 },
          x + KEY_WIDTH / 2 - 3,
          middle,
        );
      }
      ctx.fillStyle = ink;
      lines.forEach((line, n) => ctx.fillText(line, x + KEY_WIDTH, middle + n * LABEL_LINE));
    });
  });
}

/** In grey, series differ in lightness, and lines in their markers and dashes too. */
export function drawSeries(canvas: HTMLCanvasElement, model: SeriesChartModel): Chart {
  const { series, axis, isScale } = model;
  const rows = model.rows.slice(0, isScale ? undefined : model.limit);
  const colour = paletteOf(canvas);
  const hasBars = !isScale && series.length <= SERIES_COLOURS;
  const datasets = series.map((label, i): ChartDataset<'bar' | 'line'> => {
    const [data, own] = [rows.map(({ values }) => values[i]), colour(`series-${(i % SERIES_COLOURS) + 1}`)];
    if (hasBars) return { label, data, backgroundColor: own, barPercentage: 1, categoryPercentage: 0.82 };
    const pointStyle = MARKERS[i % MARKERS.length];
    return {
      label,
      data,
      backgroundColor: own,
      borderColor: own,
      borderWidth: 2,
      borderDash: DASHES[i % DASHES.length],
      showLine: isScale,
      pointStyle,
      pointBorderColor: pointStyle === 'crossRot' ? own : colour('text'),
      pointBorderWidth: pointStyle === 'crossRot' ? 2 : 0.75,
      pointRadius: 4.5,
      pointHoverRadius: 6,
      pointHitRadius: 8,
      clip: false,
      // Without this, chart.js draws the line from a Path2D, which cannot be read for a saved image.
      segment: {},
    };
  });
  const values = rows.flatMap((row) => row.values).filter((value) => value !== null);
  const scale = fittedAxis(colour, axis, hasBars ? [0, ...values] : values);
  const categories = categoryAxis(colour, isScale ? model.categoryName : null);
  return new Chart<'bar' | 'line'>(canvas, {
    type: hasBars ? 'bar' : 'line',
    data: { labels: rows.map(({ label }) => label), datasets },
    options: {
      ...commonOptions(canvas, rows),
      onClick: (_: unknown, [point]: ActiveElement[]) => point && rows[point.index].open(point.datasetIndex),
      indexAxis: isScale ? 'x' : 'y',
      interaction: hasBars
        ? { mode: 'nearest', intersect: false, axis: 'y' }
        : { mode: 'nearest', intersect: true },
      layout: { padding: ({ chart }) => ({ top: layOutLegend(series, chart.width).height, right: 12 }) },
      scales: isScale
        ? { x: { ...categories, offset: true, ticks: { ...categories.ticks, autoSkip: false } }, y: scale }
        : { x: scale, y: { ...categories, offset: true } },
      plugins: {
        tooltip: {
          callbacks: { label: ({ dataset, raw }) => `${dataset.label}: ${axis.format(raw as number)}` },
        },
      },
    },
    plugins: [legend(series, hasBars, colour('text'))],
  }) as Chart;
}
