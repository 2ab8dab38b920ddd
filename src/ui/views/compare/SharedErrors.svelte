<script lang="ts">
  import type { Right } from '../../../engine/analysis/across-systems.ts';
  import { BY_DEPTH, predicts } from '../../../engine/experiment/ranking.ts';
  import { markedName } from '../../../engine/experiment/score-table.ts';
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import { builtInMetric } from '../../../engine/scoring/metrics/metric.ts';
  import { ITEM_METRICS } from '../../../engine/scoring/metrics/item-metrics.ts';
  import { ratio } from '../../../engine/scoring/metrics/scores.ts';
  import { type SystemsProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Numbers from '../../widgets/Numbers.svelte';
  import Section from '../../widgets/Section.svelte';
  import Select from '../../widgets/Select.svelte';
  import { itemsName } from '../../wording.ts';

  let { systems, ask, view, onopen }: SystemsProps = $props();

  const metrics = $derived(ITEM_METRICS.filter((each) => systems.every((system) => predicts(system, each))));
  const wanted = $derived(
    [view.get('compared'), view.get('rank')].map((name) => builtInMetric(name ?? '')?.basis),
  );
  const metric = $derived(
    [...wanted, ...BY_DEPTH].find((each) => each && metrics.includes(each)) ?? 'Tokens',
  );
  const opener =
    (right: Right, system = 0) =>
    () =>
      onopen({ kind: 'shared', metric, right }, systems[system]);
</script>

<Section title="Shared errors" note="A count opens its sentences, with every system under gold.">
  {#snippet controls()}
    <Select label="Compared on" {...viewChoice(view, 'compared', metrics, metric)} />
  {/snippet}
  {#if ITEM_METRICS.some((each) => !metrics.includes(each) && systems.some( (system) => predicts(system, each) ))}
    <p class="note">
      Only the metrics that every chosen system has are offered. Untick a system to get the others.
    </p>
  {/if}
  <Awaited load={() => ask('sharedOutcomes', metric)}>
    {#snippet children({ gold, all, none, alone })}
      {const share = (count: number): string =>
        `${percent(ratio(count, gold))}% of gold ${itemsName(metric)}`}
      {const who = $derived(systems.length === 2 ? 'Both' : 'All')}
      <Numbers
        numbers={[
          { label: `${who} wrong`, value: integer(none), detail: share(none), open: opener('none') },
          { label: `${who} right`, value: integer(all), detail: share(all), open: opener('all') },
        ]}
      />
      <DataTable
        caption="{metric}: right or wrong alone"
        rows={[...systems.keys()]}
        columns={[
          { label: 'System', text: (i) => markedName(systems[i], metric) },
          {
            label: 'The only one right',
            text: (i) => integer(alone[i].first),
            open: (i) => opener('first', i),
          },
          {
            label: 'The only one wrong',
            text: (i) => integer(alone[i].others),
            open: (i) => opener('others', i),
          },
        ]}
      />
    {/snippet}
  </Awaited>
</Section>
