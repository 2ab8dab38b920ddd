<script lang="ts">
  import { rowsHeight } from './chart-labels.ts';
  import type { ScatterChartModel } from './chart-model.ts';
  import ChartFrame from './ChartFrame.svelte';

  let { model }: { model: ScatterChartModel } = $props();
</script>

<ChartFrame
  kind="Scatter plot"
  {model}
  height={(width) => Math.max(336, (rowsHeight(model.points, width, 0) * 900) / width)}
  load={async () => (await import('./draw-scatter.ts')).drawScatter}
  rows={model.points}
  columns={[
    { label: model.x.name, text: ({ x }) => model.x.format(x), sort: ({ x }) => x },
    {
      label: model.y.name,
      text: ({ y }) => model.y.format(y),
      sort: ({ y }) => y,
      open: ({ open }) => open,
    },
  ]}
/>
