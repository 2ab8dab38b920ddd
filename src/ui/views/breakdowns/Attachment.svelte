<script lang="ts">
  import type { GroupScores } from '../../../engine/analysis/breakdowns/word-groups.ts';
  import { integer, percent } from '../../../engine/report/numbers.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';
  import { groupColumns, scopeColumns } from './columns.ts';

  let { report, ask, onopen }: Omit<ResultProps, 'view'> = $props();

  const openRelation = (items: 'spurious' | 'missed') => (row: GroupScores) => () =>
    onopen({ kind: 'group', by: 'relation', group: row.name, metric: 'LAS', items });
  const LABELLED: TableColumn<GroupScores>[] = [
    {
      label: 'LAS precision',
      term: 'Precision',
      text: (row) => percent(row.precision),
      sort: (row) => row.precision,
      open: openRelation('spurious'),
    },
    {
      label: 'LAS F1',
      term: 'F1',
      strong: true,
      text: (row) => percent(row.f1),
      sort: (row) => row.f1,
      bar: (row) => row.f1,
      open: openRelation('missed'),
    },
  ];
</script>

<div class="columns">
  <Section
    title="By arc length"
    note="The share of gold words that are right, by the distance to their gold head."
  >
    <Awaited load={() => ask('scoreGroups', 'arc length')}>
      {#snippet children(rows)}
        <DataTable
          caption="By arc length"
          {rows}
          columns={[
            { label: 'Length', text: (row) => row.name },
            ...groupColumns({ report, onopen }, 'arc length', ['UAS', 'LAS']),
          ]}
        />
      {/snippet}
    </Awaited>
  </Section>
  <Section title="By sentence length" note="F1, by the number of words in the gold sentence.">
    <Awaited load={() => ask('scoreLengths')}>
      {#snippet children(rows)}
        <DataTable
          caption="By sentence length"
          {rows}
          columns={[
            { label: 'Length', text: (row) => row.name },
            {
              label: 'Sentences',
              text: (row) => integer(row.sentences),
              open:
                ({ scope }) =>
                () =>
                  onopen({ kind: 'all', scope }),
            },
            ...scopeColumns({ report, onopen }, false).filter(
              ({ label }) => label === 'UAS' || label === 'LAS',
            ),
          ]}
        />
      {/snippet}
    </Awaited>
  </Section>
</div>

<Section
  title="By relation"
  note="UAS and LAS are the share of the gold words with that relation that are right."
>
  <Awaited load={() => ask('scoreGroups', 'relation')}>
    {#snippet children(rows)}
      <DataTable
        caption="By relation"
        {rows}
        limit={40}
        columns={[
          { label: 'Relation', text: (row) => row.name, sort: (row) => row.name },
          ...groupColumns({ report, onopen }, 'relation', ['UAS', 'LAS']),
          ...(report.metrics.LAS.status === 'scored' ? LABELLED : []),
        ]}
      />
    {/snippet}
  </Awaited>
</Section>
