<script lang="ts">
  import type { GroupScores } from '../../../engine/analysis/breakdowns/word-groups.ts';
  import { percent } from '../../../engine/primitives/numbers.ts';
  import type { ResultProps } from '../../view-options.ts';
  import type { TableColumn } from '../../widgets/table-column.ts';
  import Breakdown from './Breakdown.svelte';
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
  <Breakdown
    title="By arc length"
    note="The share of gold words that are right, by the distance to their gold head."
    load={() => ask('scoreGroups', 'arc length')}
    columns={[
      { label: 'Length', text: (row) => row.name },
      ...groupColumns({ report, onopen }, 'arc length', ['UAS', 'LAS']),
    ]}
  />
  <Breakdown
    title="By sentence length"
    note="F1, by the number of words in the gold sentence."
    load={() => ask('scoreLengths')}
    columns={[
      { label: 'Length', text: (row) => row.name },
      ...scopeColumns({ report, onopen }, { sizes: ['sentences'], metrics: ['UAS', 'LAS'] }),
    ]}
  />
</div>

<Breakdown
  title="By relation"
  note="UAS and LAS are the share of the gold words with that relation that are right."
  load={() => ask('scoreGroups', 'relation')}
  limit={40}
  columns={[
    { label: 'Relation', text: (row) => row.name, sort: (row) => row.name },
    ...groupColumns({ report, onopen }, 'relation', ['UAS', 'LAS']),
    ...(report.metrics.LAS.status === 'scored' ? LABELLED : []),
  ]}
/>
