import { BarController, BarElement, Chart, type Plugin } from 'chart.js';
import { integer } from '../../engine/primitives/numbers.ts';
import type { BarChartModel } from './chart-model.ts';
import { categoryAxis, commonOptions, paletteOf, valueAxis } from './chart-style.ts';

Chart.register(BarController, BarElement);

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
  const colour = paletteOf(canvas);
  const categories = categoryAxis(colour, horizontal ? null : model.categoryName);
  const values = { ...valueAxis(colour, model.valueName), ticks: { precision: 0, maxTicksLimit: 6 } };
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
      ...commonOptions(canvas, bars),
      indexAxis: horizontal ? 'y' : 'x',
      // A bar too short to hit is still reached from anywhere in its lane.
      interaction: { mode: 'index', intersect: false, axis: horizontal ? 'y' : 'x' },
      layout: { padding: horizontal ? { right: 52 } : { top: 18 } },
      scales: horizontal ? { x: values, y: categories } : { x: categories, y: values },
    },
    plugins: [valueLabels(model, colour('text'))],
  });
}
