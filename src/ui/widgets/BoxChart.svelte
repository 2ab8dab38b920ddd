<script lang="ts">
  import { rowsHeight } from './chart-labels.ts';
  import type { BoxChartModel, BoxRow } from './chart-model.ts';
  import ChartFrame from './ChartFrame.svelte';
  import DataTable from './DataTable.svelte';

  let { model }: { model: BoxChartModel } = $props();

  const FIGURES = [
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
  load={async () => (await import('./draw-boxes.ts')).drawBoxes}
>
  <DataTable
    caption={model.title}
    rows={model.rows}
    columns={[
      { label: model.categoryName, text: ({ label }) => label },
      ...FIGURES.map(([key, label]) => ({
        label,
        text: (row: BoxRow) => model.axis.format(row[key]),
        sort: (row: BoxRow) => row[key],
        strong: key === 'median',
      })),
    ]}
  />
</ChartFrame>
