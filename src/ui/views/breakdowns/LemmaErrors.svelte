<script lang="ts">
  import { counted, integer } from '../../../engine/primitives/numbers.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';

  let { ask, onopen }: Pick<ResultProps, 'ask' | 'onopen'> = $props();
</script>

<Section title="Commonest lemma errors">
  <Awaited load={() => ask('lemmaErrors', 500)}>
    {#snippet children({ errors, total })}
      <p>
        <button class="link" onclick={() => onopen({ kind: 'metric', metric: 'Lemmas', items: 'mistaken' })}>
          {counted(total, 'aligned word has', 'aligned words have')} a wrong lemma.
        </button>
      </p>
      <DataTable
        caption="Commonest lemma errors"
        rows={errors}
        limit={25}
        columns={[
          { label: 'Gold lemma', text: (row) => row.gold },
          { label: 'System lemma', words: true, text: (row) => row.system },
          { label: 'A form', words: true, text: (row) => row.form },
          {
            label: 'Count',
            strong: true,
            text: (row) => integer(row.count),
            open:
              ({ gold, system }) =>
              () =>
                onopen({ kind: 'lemma', gold, system }),
          },
        ]}
      />
    {/snippet}
  </Awaited>
</Section>
