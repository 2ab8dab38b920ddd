<script lang="ts">
  import type { Entrant } from '../../../engine/comparison/standings.ts';
  import { flaggedName } from '../../../engine/export/named-report.ts';
  import type { Metric } from '../../../engine/metrics/metric-names.ts';
  import { integer } from '../../../engine/report/numbers.ts';
  import type { ComparisonAnswer } from '../../../state/comparison.svelte.ts';
  import IntervalChart from '../../widgets/IntervalChart.svelte';
  import { scoreAxis } from './wording.ts';

  let { answer, onopen }: { answer: ComparisonAnswer; onopen: (system: Entrant, metric: Metric) => void } =
    $props();

  const { metric, systems, draws, seed, uncertainty } = $derived(answer);
</script>

<IntervalChart
  model={{
    title: `${metric} F1 with 95% intervals (${integer(draws)} draws, seed ${seed})`,
    categoryName: 'System',
    intervalName: '95% interval',
    axis: scoreAxis(`${metric} F1`, metric),
    rows: systems.map((system, i) => ({
      label: flaggedName(system),
      ...uncertainty.scores[i],
      open: () => onopen(system, metric),
    })),
  }}
/>
