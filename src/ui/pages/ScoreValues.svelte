<!-- @component The values behind a mean. Each opens its output's result. -->
<script lang="ts" module>
  import { outputsOf } from '../../engine/experiment/experiment.ts';
  import type { Output, ScoredExperiment, System } from '../../engine/experiment/ranking.ts';
  import { builtInMetric, type Metric } from '../../engine/scoring/metrics/metric.ts';
  import { isSubwordMetric } from '../../engine/scoring/subwords/metrics.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { TO_TABLE } from '../../state/evaluate/address.ts';

  export interface Mean {
    system: System;
    metric: Metric;
    /** Null for all data sets. */
    dataset: number | null;
    /** Whether a value opens the errors behind it at once. */
    showsErrors?: boolean;
  }

  function openOutput({ id, result }: Output, { metric, showsErrors }: Mean): void {
    const selection = isSubwordMetric(metric.name)
      ? { kind: 'subwords', of: metric.name }
      : { kind: 'metric', metric: builtInMetric(metric.name)?.basis, items: 'missed' };
    route.set({
      ...TO_TABLE,
      system: id,
      page: null,
      show: showsErrors && result ? JSON.stringify(selection) : null,
    });
    scrollTo(0, 0);
  }

  /** Opens a score that is one output's, and gives any other back to be shown here. */
  export function openScore(mean: Mean): Mean | null {
    const { system, dataset } = mean;
    const [first] = outputsOf(system, dataset);
    if (dataset === null || system.runs.length > 1) return mean;
    openOutput(first, mean);
    return null;
  }
</script>

<script lang="ts">
  import { valuesTable } from '../../engine/experiment/experiment-table.ts';
  import RankingTable from '../views/experiment/RankingTable.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  let { experiment, mean, onclose }: { experiment: ScoredExperiment; mean: Mean; onclose: () => void } =
    $props();

  const system = $derived(experiment.systems.find(({ id }) => id === mean.system.id) ?? mean.system);
  const table = $derived(valuesTable(experiment, system, mean.metric, mean.dataset));
</script>

<Dialog title={table.title} {onclose}>
  <RankingTable
    caption="Values"
    {table}
    isRanked={false}
    opener={(row, column) => {
      const output = system.outputs[table.columns.indexOf(column)][Number(row.id)];
      return output ? () => openOutput(output, mean) : undefined;
    }}
  />
  <p class="note">A value opens its full result.</p>
</Dialog>
