import { BarController, BarElement, CategoryScale, Chart, LinearScale, Tooltip, type Plugin } from 'chart.js';
import { integer } from '../../engine/report/numbers.ts';
import type { BarChartModel } from './chart-model.ts';

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Tooltip);

/** A canvas cannot read custom properties, so each is resolved through the element's own colour. */
function colourOf(canvas: HTMLCanvasElement, token: string): string {
  canvas.style.color = `var(--${token})`;
  return getComputedStyle(canvas).color;
}

/** Writes each bar's value at its end. */
function valueLabels({ bars, horizontal }: BarChartModel, colour: string): Plugin<'bar'> {
  return {
    id: 'values',
    afterDatasetsDraw(chart) {
      const { ctx } = chart;
      ctx.font = `600 12px ${Chart.defaults.font.family}`;
      ctx.fillStyle = colour;
      ctx.textAlign = horizontal ? 'left' : 'center';
      ctx.textBaseline = horizontal ? 'middle' : 'bottom';
      chart.getDatasetMeta(0).data.forEach(({ x, y }, i) => {
        if (horizontal) ctx.fillText(integer(bars[i].value), x + 6, y);
        else if (bars[i].value > 0) ctx.fillText(integer(bars[i].value), x, y - 3);
      });
    },
  };
}

export function drawBars(canvas: HTMLCanvasElement, model: BarChartModel): Chart<'bar'> {
  const { bars, horizontal } = model;
  const colour = (token: string): string => colourOf(canvas, token);
  Chart.defaults.font.family = getComputedStyle(canvas).fontFamily;
  Chart.defaults.color = colour('muted');
  const categories = {
    grid: { display: false },
    border: { color: colour('line-strong') },
    ticks: { color: colour('text'), autoSkip: !horizontal },
    title: { display: !horizontal, text: model.categoryName },
  };
  const values = {
    grid: { color: colour('line') },
    border: { display: false },
    ticks: { precision: 0, maxTicksLimit: 6 },
    title: { display: true, text: model.valueName },
  };
  return new Chart(canvas, {
    type: 'bar',
    data: {
      labels: bars.map((bar) => bar.label),
      datasets: [
        {
          label: model.valueName,
          data: bars.map((bar) => bar.value),
          backgroundColor: bars.map((bar) => colour(bar.tone ?? 'accent')),
          borderRadius: 3,
          maxBarThickness: 44,
        },
      ],
    },
    options: {
      animation: false,
      locale: 'en-US',
      maintainAspectRatio: false,
      indexAxis: horizontal ? 'y' : 'x',
      // A bar too short to hit is still reached from anywhere in its lane.
      interaction: { mode: 'index', intersect: false, axis: horizontal ? 'y' : 'x' },
      layout: { padding: horizontal ? { right: 52 } : { top: 18 } },
      scales: horizontal ? { x: values, y: categories } : { x: categories, y: values },
      onClick: (_, [element]) => element && bars[element.index].open?.(),
      onHover: (_, [element]) => (canvas.style.cursor = element && bars[element.index].open ? 'pointer' : ''),
    },
    plugins: [valueLabels(model, colour('text'))],
  });
}
