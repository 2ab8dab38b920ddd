<script lang="ts">
  import { integer } from '../../engine/report/numbers.ts';
  import { theme } from '../../state/theme.svelte.ts';
  import type { BarChartModel } from './chart-model.ts';
  import DataTable from './DataTable.svelte';

  let { model }: { model: BarChartModel } = $props();

  function draw(canvas: HTMLCanvasElement): () => void {
    const drawn = model;
    const chart = import('./draw-chart.ts').then(({ drawBars }) => drawBars(canvas, drawn));
    return () => void chart.then((each) => each.destroy());
  }
</script>

<figure class="stack">
  <div
    role="img"
    aria-label="Bar chart: {model.title}"
    style:height={model.horizontal ? `${3.5 + 2 * model.bars.length}rem` : '15rem'}
  >
    {#key [theme.dark, model]}<canvas {@attach draw}></canvas>{/key}
  </div>
  <details>
    <summary>Figures as a table</summary>
    <DataTable
      caption={model.title}
      rows={model.bars}
      columns={[
        { label: model.categoryName, text: (bar) => bar.label },
        {
          label: model.valueName,
          text: (bar) => integer(bar.value),
          open: (bar) => bar.value > 0 && bar.open,
        },
      ]}
    />
  </details>
</figure>

<style>
  figure {
    gap: var(--space-1);
  }

  div {
    position: relative;
  }
</style>
