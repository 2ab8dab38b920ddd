<script lang="ts">
  import { integer } from '../../engine/primitives/numbers.ts';
  import { layOutLegend, rowsHeight } from './chart-labels.ts';
  import { SERIES_COLOURS, type SeriesChartModel, type SeriesRow } from './chart-model.ts';
  import ChartFrame from './ChartFrame.svelte';
  import type { TableColumn } from './table-column.ts';

  let { model, showsTable = $bindable() }: { model: SeriesChartModel; showsTable: boolean } = $props();

  function height(width: number): number {
    const { series, rows, limit, isScale } = model;
    const row = series.length > SERIES_COLOURS ? 30 : 12 + 8 * series.length;
    return (
      layOutLegend(series, width).height +
      (isScale ? Math.min(340, 0.75 * width) : 56 + rowsHeight(rows.slice(0, limit), width, row))
    );
  }
</script>

<ChartFrame
  kind={model.isScale ? 'Line chart' : 'Bar chart'}
  {model}
  {height}
  bind:showsTable
  load={async () => (await import('./draw-series.ts')).drawSeries}
  rows={model.rows}
  columns={[
    {
      label: model.sizeName,
      text: ({ size }) => integer(size),
      sort: ({ size }) => size,
      open: (row) => () => row.open(),
    },
    ...model.series.map((label, i): TableColumn<SeriesRow> => ({
      label,
      text: ({ values: { [i]: value } }) => (value === null ? '–' : model.axis.format(value)),
      sort: ({ values }) => values[i] ?? -1,
      open: (row) => row.values[i] !== null && (() => row.open(i)),
    })),
  ]}
/>
