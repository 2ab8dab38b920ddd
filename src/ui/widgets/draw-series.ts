import { Chart, type ChartDataset, LineController, LineElement, PointElement } from 'chart.js';
import { drawPoint } from 'chart.js/helpers';
import { KEY_WIDTH, LABEL_LINE, layOutLegend, SERIES_COLOURS, type ChartModels } from './chart-model.ts';
import { categoryAxis, type Drawing, fittedAxis, type Palette } from './chart-style.ts';

Chart.register(LineController, LineElement, PointElement);

const MARKERS = ['circle', 'rect', 'triangle', 'rectRot', 'crossRot'] as const;
const DASHES = [[], [7, 3], [2, 2], [8, 3, 2, 3]];

function legend({ ctx, width, data }: Chart, names: string[], hasBars: boolean): void {
  const ink = ctx.fillStyle;
  layOutLegend(names, width).entries.forEach(({ x, y, lines }, i) => {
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
}

/** In grey, series differ in lightness, and lines in their markers and dashes too. */
export function series(model: ChartModels['series'], colour: Palette): Drawing {
  const { series: names, axis, isScale } = model;
  const rows = model.rows.slice(0, isScale ? undefined : model.limit);
  const hasBars = !isScale && names.length <= SERIES_COLOURS;
  const datasets = names.map((label, i): ChartDataset<'bar' | 'line'> => {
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
  return {
    type: hasBars ? 'bar' : 'line',
    rows,
    datasets,
    options: {
      indexAxis: isScale ? 'x' : 'y',
      interaction: hasBars
        ? { mode: 'nearest', intersect: false, axis: 'y' }
        : { mode: 'nearest', intersect: true },
      layout: { padding: ({ chart }) => ({ top: layOutLegend(names, chart.width).height, right: 12 }) },
      scales: isScale
        ? { x: { ...categories, offset: true, ticks: { ...categories.ticks, autoSkip: false } }, y: scale }
        : { x: scale, y: { ...categories, offset: true } },
    },
    describe: (row, i) => `${names[i]}: ${axis.format(rows[row].values[i] as number)}`,
    paint: (chart) => legend(chart, names, hasBars),
  };
}
