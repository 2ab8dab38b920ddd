<script lang="ts">
  import type { ScoredSystem } from '../../../engine/experiment/ranking.ts';
  import { flaggedName } from '../../../engine/export/named-report.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';
  import type { Metric } from '../../../engine/scoring/metrics/metrics.ts';
  import type { ComparisonAnswer } from '../../../state/evaluate/comparison.svelte.ts';
  import IntervalChart from '../../widgets/IntervalChart.svelte';
  import { scoreAxis } from './wording.ts';

  let {
    answer,
    onopen,
  }: { answer: ComparisonAnswer; onopen: (system: ScoredSystem, metric: Metric) => void } = $props();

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
