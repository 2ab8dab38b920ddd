<script lang="ts">
  import type { Snippet } from 'svelte';
  import { integer } from '../../../engine/report/numbers.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import Banner from '../../widgets/Banner.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import { capitalised, STATUS_WORDS } from '../../wording.ts';
  import Attachment from './Attachment.svelte';
  import BySentence from './BySentence.svelte';
  import { groupColumns, scopeColumns } from './columns.ts';
  import Features from './Features.svelte';
  import LemmaErrors from './LemmaErrors.svelte';

  interface Props extends ResultProps {
    /** Where the user chooses a training file. */
    trainingPicker: Snippet;
    hasTraining: boolean;
  }

  let { report, ask, view, onopen, trainingPicker, hasTraining }: Props = $props();

  const PARTS = [
    ['sentences', 'Sentences'],
    ['documents', 'Documents'],
    ['features', 'Features'],
    ['lemmas', 'Lemmas'],
    ['attachment', 'Attachment'],
    ['known', 'Unknown words'],
  ] as const;
  const part = $derived(
    view.choice(
      'by',
      PARTS.map(([id]) => id),
    ),
  );
  const missing = $derived(
    part === 'lemmas' || part === 'attachment'
      ? STATUS_WORDS[report.metrics[part === 'lemmas' ? 'Lemmas' : 'UAS'].status]
      : null,
  );
</script>

<Segmented label="Break down by" options={PARTS} value={part} onchange={(by) => view.set({ by })} />

{#if missing}
  <Banner>{missing}, so there is nothing to compare.</Banner>
{:else if part === 'sentences'}
  <BySentence {report} {ask} {view} {onopen} />
{:else if part === 'documents'}
  <Section title="By document" note="F1 for each “# newdoc” of gold, or each file of a folder.">
    <Awaited load={() => ask('scoreDocuments')}>
      {#snippet children(rows)}
        <DataTable
          caption="By document"
          {rows}
          limit={25}
          columns={[
            { label: 'Document', text: (row) => row.name, sort: (row) => row.scope.from },
            {
              label: 'Sentences',
              text: (row) => integer(row.sentences),
              sort: (row) => row.sentences,
              open:
                ({ scope }) =>
                () =>
                  onopen({ kind: 'all', scope }),
            },
            ...scopeColumns({ report, onopen }),
          ]}
        />
      {/snippet}
    </Awaited>
  </Section>
{:else if part === 'features'}
  <Features {ask} {view} {onopen} />
{:else if part === 'lemmas'}
  <LemmaErrors {ask} {onopen} />
{:else if part === 'attachment'}
  <Attachment {report} {ask} {onopen} />
{:else}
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
{/if}
