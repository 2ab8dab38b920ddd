<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FeatureScores } from '../../../engine/analysis/breakdowns/features.ts';
  import type { LemmaError } from '../../../engine/analysis/breakdowns/word-outcomes.ts';
  import { GROUP_METRICS, type GroupScores } from '../../../engine/analysis/breakdowns/word-groups.ts';
  import type { SelectionOf } from '../../../engine/analysis/selection.ts';
  import type { System } from '../../../engine/experiment/ranking.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import type { ItemMetric } from '../../../engine/scoring/metrics/item-metrics.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import Select from '../../widgets/Select.svelte';
  import { type TableColumn, tallyColumn } from '../../widgets/table-column.ts';
  import { capitalised } from '../../wording.ts';
  import TagLayerScores from '../result/TagLayerScores.svelte';
  import Breakdown from './Breakdown.svelte';
  import BySentence from './BySentence.svelte';
  import {
    groupColumns,
    scopeColumns,
    tagColumns,
    scoreColumn,
    unsorted,
    withBar,
    countColumn,
  } from './columns.ts';
  import GroupChart from './GroupChart.svelte';

  interface Props extends ResultProps {
    /** Where the user chooses a training file. */
    trainingPicker: Snippet;
    hasTraining: boolean;
    /** The output as a system, for the chart. */
    system: System;
  }

  let { report, ask, view, onopen, trainingPicker, hasTraining, system }: Props = $props();

  const PARTS = {
    sentences: 'Sentences',
    documents: 'Documents',
    features: 'Features',
    lemmas: 'Lemmas',
    attachment: 'Attachment',
    known: 'Unknown words',
    charts: 'Charts',
  };
  const NEEDS: Record<string, ItemMetric | undefined> = {
    features: 'UFeats',
    lemmas: 'Lemmas',
    attachment: 'UAS',
  };
  const allowed = $derived(
    Object.entries(PARTS).filter(([each]) => !NEEDS[each] || report.metrics[NEEDS[each]].status === 'scored'),
  );
  const parts = $derived(viewChoice(view, 'by', allowed));
  const part = $derived(parts.value);
  const hasTags = $derived(tagColumns({ report, onopen }).length > 0);
  const ofTags = $derived(hasTags && view.get('figures') === 'tags');

  const LEMMA_COLUMNS: TableColumn<LemmaError>[] = [
    { label: 'Gold lemma', text: (row) => row.gold },
    { label: 'System lemma', words: true, text: (row) => row.system },
    { label: 'A form', words: true, text: (row) => row.form },
    tallyColumn('Count', ({ gold, system }) => onopen({ kind: 'lemma', gold, system })),
  ];

  const openRelation = (items: 'spurious' | 'missed') => (row: GroupScores) =>
    onopen({ kind: 'group', by: 'relation', group: row.name, metric: 'LAS', items });
  const LABELLED: TableColumn<GroupScores>[] = [
    { ...scoreColumn('Precision', (row) => row.precision, openRelation('spurious')), label: 'LAS precision' },
    { ...withBar(scoreColumn('F1', (row) => row.f1, openRelation('missed'))), label: 'LAS F1' },
  ];

  const openFeature = (items: SelectionOf<'feature'>['items']) => (row: FeatureScores) =>
    onopen({ kind: 'feature', name: row.name, items });
</script>

<div class="row spread">
  <Segmented label="Break down by" {...parts} />
  {#if hasTags && (part === 'sentences' || part === 'documents')}
    <Segmented label="Scores" {...viewChoice(view, 'figures', { f1: 'F1', tags: 'Tagging averages' })} />
  {/if}
</div>

{#if part === 'sentences'}
  <BySentence {report} {ask} {view} {onopen} {ofTags} />
{:else if part === 'documents'}
  <Breakdown
    title="By document"
    note="{ofTags ? 'Tagging averages' : 'F1'} for each “# newdoc” of gold, or each file of a folder."
    rows={() => ask('scoreDocuments')}
    limit={25}
    columns={[
      { label: 'Document', text: (row) => row.name, sort: (row) => row.scope.from },
      ...scopeColumns({ report, onopen }, ['sentences', 'words'], ofTags ? [] : undefined),
      ...(ofTags ? tagColumns({ report, onopen }) : []),
    ]}
  />
{:else if part === 'charts'}
  <GroupChart systems={[system]} {ask} {view} {onopen} {trainingPicker} />
{:else if part === 'features'}
  <Awaited load={() => ask('scoreFeatures')}>
    {#snippet children(rows)}
      {const names = $derived(rows.map((row) => row.name))}
      {const features = $derived(viewChoice(view, 'feature', names))}
      {const feature = $derived(features.value)}
      <Breakdown
        title="By feature"
        note="Over the words that have the feature, universal or not. Features without names are compared by position."
        {rows}
        limit={12}
        empty="Neither file has features."
        columns={[
          { label: 'Feature', text: (row) => row.name, sort: (row) => row.name },
          countColumn('Gold words', (row) => row.gold, openFeature('gold')),
          scoreColumn('Precision', (row) => row.precision, openFeature('spurious')),
          scoreColumn('Recall', (row) => row.recall, openFeature('missed')),
          withBar(scoreColumn('F1', (row) => row.f1, openFeature('missed'))),
        ]}
      />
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
{:else if part === 'lemmas'}
  <Section title="Commonest lemma errors">
    <Awaited load={() => ask('lemmaErrors', 500)}>
      {#snippet children({ errors, total })}
        <p>
          <button
            class="link"
            onclick={() => onopen({ kind: 'metric', metric: 'Lemmas', items: 'mistaken' })}
          >
            {counted(total, 'aligned word has', 'aligned words have')} a wrong lemma.
          </button>
        </p>
        <DataTable caption="Commonest lemma errors" rows={errors} limit={25} columns={LEMMA_COLUMNS} />
      {/snippet}
    </Awaited>
  </Section>
{:else if part === 'attachment'}
  <div class="columns">
    <Breakdown
      title="By arc length"
      note="The share of gold words that are right, by the distance to their gold head."
      rows={() => ask('scoreGroups', 'arc length')}
      columns={[
        { label: 'Length', text: (row) => row.name },
        ...groupColumns({ report, onopen }, 'arc length', ['UAS', 'LAS']),
      ]}
    />
    <Breakdown
      title="By sentence length"
      note="F1, by the number of words in the gold sentence."
      rows={() => ask('scoreLengths')}
      columns={[
        { label: 'Length', text: (row) => row.name },
        ...unsorted(scopeColumns({ report, onopen }, ['sentences'], ['UAS', 'LAS'])),
      ]}
    />
  </div>

  <Breakdown
    title="By relation"
    note="UAS and LAS are the share of the gold words with that relation that are right."
    rows={() => ask('scoreGroups', 'relation')}
    limit={40}
    columns={[
      { label: 'Relation', text: (row) => row.name, sort: (row) => row.name },
      ...groupColumns({ report, onopen }, 'relation', ['UAS', 'LAS']),
      ...(report.metrics.LAS.status === 'scored' ? LABELLED : []),
    ]}
  />
{:else}
  <Breakdown
    title="Known and unknown words"
    note="A word is known if its exact form occurs in the training file. Each score is the share of those gold words that the system got right."
    lead={trainingPicker}
    rows={hasTraining ? () => ask('scoreGroups', 'known') : null}
    stage="Reading the training file"
    columns={[
      { label: 'Group', text: (row) => capitalised(row.name) },
      ...groupColumns({ report, onopen }, 'known', GROUP_METRICS),
    ]}
  />
{/if}
