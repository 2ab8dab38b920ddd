<script lang="ts" generics="Kind extends keyof ChartModels">
  import type { Picture } from '../../engine/export/picture.ts';
  import { theme } from '../../state/app/theme.svelte.ts';
  import Banner from './Banner.svelte';
  import { CHART_KINDS, type ChartModels, type Mark } from './chart-model.ts';
  import DataTable from './DataTable.svelte';
  import SaveImage from './SaveImage.svelte';
  import type { TableColumn } from './table-column.ts';

  interface Props {
    kind: Kind;
    model: ChartModels[Kind];
    showsTable?: boolean;
  }

  let { kind, model, showsTable = $bindable(false) }: Props = $props();
  const { name, height, columns } = $derived(CHART_KINDS[kind]);
  let width = $state(720);
  /** So chart.js is fetched only when a chart is shown. */
  const drawing = import('./draw-chart.ts');

  async function record(paperWidth: number): Promise<Picture> {
    const { recordChart } = await import('./record-chart.ts');
    return recordChart(kind, model, paperWidth, height(model, paperWidth));
  }
</script>

<figure class="stack close">
  <div
    role="img"
    aria-label="{name(model)}: {model.title}"
    class={{ dark: theme.dark }}
    style:height="{height(model, width)}px"
    bind:clientWidth={width}
  >
    {#await drawing then { drawChart }}
      {#key [theme.dark, model]}<canvas {@attach (canvas) => drawChart(canvas, kind, model)}></canvas>{/key}
    {:catch}<!-- It is reported below. -->{/await}
  </div>
  {#await drawing catch}
    <Banner tone="error">The chart could not be loaded. Its numbers are in the table.</Banner>
  {/await}
  <div>
    <details bind:open={showsTable}>
      <summary>Numbers as a table</summary>
      <DataTable
        caption={model.title}
        rows={model.rows}
        limit={50}
        columns={[
          { label: model.categoryName, text: ({ label }) => label },
          ...(columns(model) as TableColumn<Mark>[]),
        ]}
      />
    </details>
    <span><SaveImage title={model.title} draw={record} isResizable /></span>
  </div>
</figure>

<style>
  div {
    position: relative;
  }

  summary {
    line-height: 1.75rem;
  }

  span {
    position: absolute;
    top: 0;
    inset-inline-end: 0;
  }

  /* Paper is always light, and a canvas keeps the colours that it was painted in. */
  @media print {
    canvas {
      max-width: 100%;
      max-height: 100%;
      object-fit: contain;
    }

    .dark {
      filter: invert(1) hue-rotate(180deg);
    }
  }
</style>
