<script lang="ts">
  import { rowsHeight } from './chart-labels.ts';
  import type { BoxChartModel, BoxRow } from './chart-model.ts';
  import ChartFrame from './ChartFrame.svelte';

  let { model }: { model: BoxChartModel } = $props();

  const QUARTILES = [
    ['min', 'Lowest'],
    ['q1', 'First quartile'],
    ['median', 'Median'],
    ['q3', 'Third quartile'],
    ['max', 'Highest'],
  ] as const;
</script>

<ChartFrame
  kind="Box plot"
  {model}
  height={(width) => 64 + rowsHeight(model.rows, width, 30)}
  load={async () => (await import('./draw-bars.ts')).drawBoxes}
  rows={model.rows}
  columns={[
    ...QUARTILES.map(([key, label]) => ({
      label,
      text: (row: BoxRow) => model.axis.format(row[key]),
      sort: (row: BoxRow) => row[key],
      strong: key === 'median',
    })),
  ]}
/>
