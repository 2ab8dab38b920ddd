import { Chart, type ChartDataset, LineController, LineElement, PointElement } from 'chart.js';
import { drawPoint } from 'chart.js/helpers';
import { KEY_WIDTH, LABEL_LINE, layOutLegend, SERIES_COLOURS, type ChartModels } from './chart-model.ts';
import { categoryAxis, type Drawing, fittedAxis, type Palette } from './chart-style.ts';

Chart.register(LineController, LineElement, PointElement);

const MARKERS = ['circle', 'rect', 'triangle', 'rectRot', 'crossRot'] as const;
const DASHES = [[], [7, 3], [2, 2], [8, 3, 2, 3]];

type Marker = Partial<ChartDataset<'line'>>;

function drawMarker(ctx: CanvasRenderingContext2D, own: Marker, radius: number, x: number, y: number): void {
  Object.assign(ctx, { strokeStyle: own.pointBorderColor, lineWidth: own.pointBorderWidth });
  ctx.fillStyle = own.backgroundColor as string;
  drawPoint(ctx, { pointStyle: own.pointStyle as 'circle', radius, borderWidth: 1 }, x, y);
}

function legend({ ctx, width, data }: Chart, names: string[], hasBars: boolean): void {
  const ink = ctx.fillStyle;
  layOutLegend(names, width).entries.forEach(({ x, y, lines }, i) => {
    const own = data.datasets[i] as Marker;
    const middle = y + LABEL_LINE / 2;
    ctx.fillStyle = own.backgroundColor as string;
    if (own.showLine) ctx.fillRect(x, middle - 1, KEY_WIDTH - 6, 2);
    if (hasBars) ctx.fillRect(x + 6, middle - 5, KEY_WIDTH - 12, 10);
    else drawMarker(ctx, own, 4.5, x + KEY_WIDTH / 2 - 3, middle);
    ctx.fillStyle = ink;
    lines.forEach((line, n) => ctx.fillText(line, x + KEY_WIDTH, middle + n * LABEL_LINE));
  });
}

function markerOf(colour: Palette, i: number): Marker {
  const [own, pointStyle] = [colour(`series-${(i % SERIES_COLOURS) + 1}`), MARKERS[i % MARKERS.length]];
  return {
    backgroundColor: own,
    pointStyle,
    pointBorderColor: pointStyle === 'crossRot' ? own : colour('text'),
    pointBorderWidth: pointStyle === 'crossRot' ? 2 : 0.75,
  };
}

/** A band for each row, and in it a lane for each series, with its marker on its interval. */
export function dots(
  { series: names, rows, axis, isDifference }: ChartModels['dots'],
  colour: Palette,
): Drawing {
  const markers = names.map((_, i) => markerOf(colour, i));
  const ranges = names.map((_, i) =>
    rows.map(({ dots: { [i]: dot } }) => dot && (dot.interval ?? [dot.value, dot.value])),
  );
  const values = [...ranges.flat(2), ...rows.flatMap((row) => row.dots.map((dot) => dot?.value))]
    .concat(isDifference ? 0 : [])
    .filter((value) => typeof value === 'number');
  const lanes = { maxBarThickness: 2, categoryPercentage: 0.8 };
  return {
    datasets: ranges.map((data, i) => ({ ...markers[i], ...lanes, data }) as ChartDataset),
    options: {
      indexAxis: 'y',
      interaction: { mode: 'nearest', intersect: false, axis: 'y' },
      layout: { padding: ({ chart }) => ({ top: layOutLegend(names, chart.width).height, right: 12 }) },
      scales: {
        x: fittedAxis(colour, axis, values),
        y: { ...categoryAxis(colour, null), grid: { color: colour('line-strong') } },
      },
    },
    describe: (row, i) => `${names[i]}: ${axis.format(rows[row].dots[i]?.value ?? 0)}`,
    paint(chart) {
      const { ctx, scales, chartArea } = chart;
      legend(chart, names, false);
      if (isDifference) ctx.fillRect(scales.x.getPixelForValue(0) - 0.5, chartArea.top, 1, chartArea.height);
      rows.forEach((row, r) =>
        row.dots.forEach((dot, i) => {
          const { y } = chart.getDatasetMeta(i).data[r];
          if (dot) drawMarker(ctx, markers[i], 3.5, scales.x.getPixelForValue(dot.value), y);
        }),
      );
    },
  };
}

/** In grey, series differ in lightness, and lines in their markers and dashes too. */
export function series(model: ChartModels['series'], colour: Palette): Drawing {
  const { series: names, axis, isScale } = model;
  const rows = model.rows.slice(0, isScale ? undefined : model.limit);
  const hasBars = !isScale && names.length <= SERIES_COLOURS;
  const datasets = names.map((label, i): ChartDataset<'bar' | 'line'> => {
    const [data, own] = [rows.map(({ values }) => values[i]), colour(`series-${(i % SERIES_COLOURS) + 1}`)];
    if (hasBars) return { label, data, backgroundColor: own, barPercentage: 1, categoryPercentage: 0.82 };
    return {
      ...markerOf(colour, i),
      label,
      data,
      borderColor: own,
      borderWidth: 2,
      borderDash: DASHES[i % DASHES.length],
      showLine: isScale,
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
