<!-- @component Systems across data sets, as dots with intervals: their scores, or their differences from `baseline`. -->
<script lang="ts">
  import { type ScoreCell, type ScoreTable, signsOf } from '../../../engine/experiment/score-table.ts';
  import { signedScore } from '../../../engine/experiment/verdict.ts';
  import { formatScore } from '../../../engine/scoring/metrics/metric.ts';
  import type { ChartModels } from '../../widgets/chart-model.ts';
  import Chart from '../../widgets/Chart.svelte';

  /** `dataset` names a table's only data set, whose column is called after the metric. */
  let { table, dataset, baseline }: { table: ScoreTable; dataset: string; baseline?: string } = $props();

  type Model = ChartModels['dots'];

  function dotOf({ score, interval, test }: ScoreCell): Model['rows'][number]['dots'][number] {
    if (baseline) return test ? { value: test.difference, interval: [...test.interval] } : null;
    return score ? { value: score.mean, interval: interval && [...interval] } : null;
  }

  const model = $derived.by((): Model => {
    const [{ metric }] = table.columns;
    const systems = table.rows.filter(({ cells }) => cells.some(dotOf));
    const measure = baseline ? `${metric.name} less that of ${baseline}` : metric.name;
    return {
      title: `${measure}, with 95% intervals`,
      categoryName: 'Data set',
      series: systems.map(
        ({ name, cells }) => name + signsOf([...new Set(cells.flatMap(({ score }) => score?.marks ?? []))]),
      ),
      rows: table.columns.map(({ label }, c) => ({
        label: table.columns.length > 1 ? label : dataset,
        dots: systems.map(({ cells }) => dotOf(cells[c])),
      })),
      axis: {
        name: measure + (metric.better === 'lower' ? ' (lower is better)' : ''),
        format: (value) => (baseline ? signedScore : formatScore)(metric, value),
        ...(!baseline && { limits: [0, metric.unit === 'percent' ? 1 : Infinity] }),
      },
      isDifference: !!baseline,
    };
  });
</script>

{#if model.series.length > 0}
  <Chart kind="dots" {model} />
{:else}
  <p class="note">
    There is nothing to draw: {baseline ? 'the baseline or its rivals have' : 'the systems have'} no score here.
  </p>
{/if}
