<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ResultProps } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import { capitalised } from '../../wording.ts';
  import { groupColumns } from './columns.ts';

  interface Props extends Omit<ResultProps, 'view'> {
    trainingPicker: Snippet;
    hasTraining: boolean;
  }

  let { report, ask, onopen, trainingPicker, hasTraining }: Props = $props();
</script>

<Section
  title="Known and unknown words"
  note="A word is known if its exact form occurs in the training file. Each figure is the share of those gold words that the system got right."
>
  {@render trainingPicker()}
  {#if hasTraining}
    <Awaited load={() => ask('scoreGroups', 'known')} stage="Reading the training file">
      {#snippet children(rows)}
        <DataTable
          caption="Known and unknown words"
          {rows}
          columns={[
            { label: 'Group', text: (row) => capitalised(row.name) },
            ...groupColumns({ report, onopen }, 'known', [
              'Words',
              'UPOS',
              'XPOS',
              'UFeats',
              'Lemmas',
              'UAS',
              'LAS',
            ]),
          ]}
        />
      {/snippet}
    </Awaited>
  {/if}
</Section>
