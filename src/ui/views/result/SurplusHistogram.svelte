<script lang="ts">
  import type { Level } from '../../../engine/scoring/metrics/segments.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import BarChart from '../../widgets/BarChart.svelte';
  import Section from '../../widgets/Section.svelte';
  import { surplusText } from '../../wording.ts';

  let { level, ask, onopen }: { level: Level } & Pick<ResultProps, 'ask' | 'onopen'> = $props();
</script>

<Section title="Surplus per sentence" note="Below 0 a sentence is under-tokenized, above 0 over-tokenized.">
  <Awaited load={() => ask('surplusHistogram', level)}>
    {#snippet children(bins)}
      <BarChart
        model={{
          title: 'Sentences by surplus',
          categoryName: `System ${level} less gold ${level}`,
          valueName: 'Sentences',
          bars: bins.map(({ surplus, sentences }) => ({
            label: surplusText(surplus),
            value: sentences,
            tone: surplus === 0 ? 'line-strong' : surplus < 0 ? 'under' : 'over',
            open: () => onopen({ kind: 'surplus', level, surplus }),
          })),
        }}
      />
    {/snippet}
  </Awaited>
</Section>
