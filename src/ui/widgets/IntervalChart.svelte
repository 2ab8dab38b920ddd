<script lang="ts">
  import { rowsHeight } from './chart-labels.ts';
  import type { IntervalChartModel } from './chart-model.ts';
  import ChartFrame from './ChartFrame.svelte';

  let { model }: { model: IntervalChartModel } = $props();
</script>

<ChartFrame
  kind="Interval chart"
  {model}
  height={(width) => 64 + rowsHeight(model.rows, width, 38)}
  load={async () => (await import('./draw-bars.ts')).drawIntervals}
  rows={model.rows}
  columns={[
    {
      label: model.axis.name,
      text: ({ value }) => model.axis.format(value),
      open: ({ open }) => open,
      strong: true,
    },
    { label: model.intervalName, text: ({ interval }) => interval.map(model.axis.format).join(' to ') },
  ]}
/>
