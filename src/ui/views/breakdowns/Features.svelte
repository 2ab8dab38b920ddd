<script lang="ts">
  import type { FeatureScores } from '../../../engine/analysis/breakdowns/features.ts';
  import type { SelectionOf } from '../../../engine/analysis/selection.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import Select from '../../widgets/Select.svelte';
  import TagLayerScores from '../result/TagLayerScores.svelte';
  import { countColumn, scoreColumn, withBar } from './columns.ts';

  let { ask, view, onopen }: Omit<ResultProps, 'report'> = $props();

  const open = (items: SelectionOf<'feature'>['items']) => (row: FeatureScores) =>
    onopen({ kind: 'feature', name: row.name, items });
</script>

<Awaited load={() => ask('scoreFeatures')}>
  {#snippet children(rows)}
    {const names = $derived(rows.map((row) => row.name))}
    {const features = $derived(viewChoice(view, 'feature', names))}
    {const feature = $derived(features.value)}
    <Section
      title="By feature"
      note="Over the words that have the feature, universal or not. Features without names are compared by position."
    >
      <DataTable
        caption="By feature"
        {rows}
        limit={12}
        empty="Neither file has features."
        columns={[
          { label: 'Feature', text: (row) => row.name, sort: (row) => row.name },
          countColumn('Gold words', (row) => row.gold, open('gold')),
          scoreColumn('Precision', (row) => row.precision, open('spurious')),
          scoreColumn('Recall', (row) => row.recall, open('missed')),
          withBar(scoreColumn('F1', (row) => row.f1, open('missed'))),
        ]}
      />
    </Section>
    {#if rows.length > 0}
      <div class="row">
        <Select label="One feature in full" {...features} />
        <p class="note">“_” is a word without it.</p>
      </div>
      <Awaited load={() => ask('featureConfusion', feature)}>
        {#snippet children(counted)}<TagLayerScores
            layer="feats:{feature}"
            {counted}
            {view}
            {onopen}
          />{/snippet}
      </Awaited>
    {/if}
  {/snippet}
</Awaited>
