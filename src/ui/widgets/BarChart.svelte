<script lang="ts">
  import { integer } from '../../engine/primitives/numbers.ts';
  import { rowsHeight } from './chart-labels.ts';
  import ChartFrame from './ChartFrame.svelte';
  import type { BarChartModel } from './chart-model.ts';

  let { model }: { model: BarChartModel } = $props();
</script>

<ChartFrame
  kind="Bar chart"
  {model}
  height={(width) => (model.horizontal ? 56 + rowsHeight(model.bars, width, 32) : 240)}
  load={async () => (await import('./draw-bars.ts')).drawBars}
  rows={model.bars}
  columns={[
    {
      label: model.valueName,
      text: (bar) => integer(bar.value),
      open: (bar) => bar.value > 0 && bar.open,
    },
  ]}
/>
