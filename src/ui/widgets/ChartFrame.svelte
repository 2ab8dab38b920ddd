<script lang="ts" generics="Model extends ChartModel, Row extends Mark">
  import type { Picture } from '../../engine/export/picture.ts';
  import { theme } from '../../state/app/theme.svelte.ts';
  import Banner from './Banner.svelte';
  import type { ChartModel, Mark } from './chart-model.ts';
  import DataTable from './DataTable.svelte';
  import SaveImage from './SaveImage.svelte';
  import type { TableColumn } from './table-column.ts';

  interface Drawn {
    destroy(): void;
  }

  interface Props {
    /** Such as "Bar chart". */
    kind: string;
    model: Model;
    /** In pixels. Labels take more lines in a narrow chart. */
    height: (width: number) => number;
    /** Imports the drawing code, so that chart.js is fetched only when a chart is shown. */
    load: () => Promise<(canvas: HTMLCanvasElement, model: Model) => Drawn>;
    /** For the same numbers as a table: the rows, and the columns that follow their labels. */
    rows: Row[];
    columns: TableColumn<NoInfer<Row>>[];
    showsTable?: boolean;
  }

  let { kind, model, height, load, rows, columns, showsTable = $bindable(false) }: Props = $props();
  let width = $state(720);
  let problem = $state<string | null>(null);

  function paint(canvas: HTMLCanvasElement): () => void {
    const shown = model;
    let chart: Drawn | undefined;
    let removed = false;
    load().then(
      (draw) => {
        if (!removed) chart = draw(canvas, shown);
      },
      () => (problem = 'The chart could not be loaded. Its numbers are in the table.'),
    );
    return () => {
      removed = true;
      chart?.destroy();
    };
  }

  async function record(paperWidth: number): Promise<Picture> {
    const [draw, { recordChart }] = await Promise.all([load(), import('./record-chart.ts')]);
    return recordChart((canvas) => draw(canvas, model), paperWidth, height(paperWidth));
  }
</script>

<figure class="stack">
  <div
    role="img"
    aria-label="{kind}: {model.title}"
    class={{ dark: theme.dark }}
    style:height="{height(width)}px"
    bind:clientWidth={width}
  >
    {#key [theme.dark, model]}<canvas {@attach paint}></canvas>{/key}
  </div>
  {#if problem}<Banner tone="error">{problem}</Banner>{/if}
  <div>
    <details bind:open={showsTable}>
      <summary>Numbers as a table</summary>
      <DataTable
        caption={model.title}
        {rows}
        limit={50}
        columns={[{ label: model.categoryName, text: ({ label }) => label }, ...columns]}
      />
    </details>
    <span><SaveImage title={model.title} draw={record} isResizable /></span>
  </div>
</figure>

<style>
  figure {
    gap: var(--space-1);
  }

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
