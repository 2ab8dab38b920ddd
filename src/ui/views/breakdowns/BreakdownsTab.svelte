<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { System } from '../../../engine/experiment/ranking.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Banner from '../../widgets/Banner.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import { STATUS_WORDS } from '../../wording.ts';
  import Attachment from './Attachment.svelte';
  import Breakdown from './Breakdown.svelte';
  import BySentence from './BySentence.svelte';
  import { scopeColumns, tagColumns } from './columns.ts';
  import Features from './Features.svelte';
  import GroupChart from './GroupChart.svelte';
  import KnownWords from './KnownWords.svelte';
  import LemmaErrors from './LemmaErrors.svelte';

  interface Props extends ResultProps {
    /** Where the user chooses a training file. */
    trainingPicker: Snippet;
    hasTraining: boolean;
    /** The output as a system, for the chart. */
    system: System;
  }

  let { report, ask, view, onopen, trainingPicker, hasTraining, system }: Props = $props();

  const PARTS = [
    ['sentences', 'Sentences'],
    ['documents', 'Documents'],
    ['features', 'Features'],
    ['lemmas', 'Lemmas'],
    ['attachment', 'Attachment'],
    ['known', 'Unknown words'],
    ['charts', 'Charts'],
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
  const hasTags = $derived(tagColumns({ report, onopen }).length > 0);
  const ofTags = $derived(hasTags && view.get('figures') === 'tags');
</script>

<div class="row spread">
  <Segmented label="Break down by" options={PARTS} value={part} onchange={(by) => view.set({ by })} />
  {#if hasTags && (part === 'sentences' || part === 'documents')}
    <Segmented
      label="Figures"
      options={[
        ['f1', 'F1'],
        ['tags', 'Tagging averages'],
      ]}
      value={ofTags ? 'tags' : 'f1'}
      onchange={(figures) => view.set({ figures })}
    />
  {/if}
</div>

{#if missing}
  <Banner>{missing}, so there is nothing to compare.</Banner>
{:else if part === 'sentences'}
  <BySentence {report} {ask} {view} {onopen} {ofTags} />
{:else if part === 'documents'}
  <Breakdown
    title="By document"
    note="{ofTags ? 'Tagging averages' : 'F1'} for each “# newdoc” of gold, or each file of a folder."
    load={() => ask('scoreDocuments')}
    limit={25}
    columns={[
      { label: 'Document', text: (row) => row.name, sort: (row) => row.scope.from },
      ...scopeColumns(
        { report, onopen },
        { sizes: ['sentences', 'words'], metrics: ofTags ? [] : undefined, sortable: true },
      ),
      ...(ofTags ? tagColumns({ report, onopen }, true) : []),
    ]}
  />
{:else if part === 'charts'}
  <GroupChart systems={[system]} {ask} {view} {onopen} {trainingPicker} />
{:else if part === 'features'}
  <Features {ask} {view} {onopen} />
{:else if part === 'lemmas'}
  <LemmaErrors {ask} {onopen} />
{:else if part === 'attachment'}
  <Attachment {report} {ask} {onopen} />
{:else}
  <KnownWords {report} {ask} {onopen} {trainingPicker} {hasTraining} />
{/if}
