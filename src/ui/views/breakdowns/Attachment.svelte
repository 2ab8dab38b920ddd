<script lang="ts">
  import type { GroupScores } from '../../../engine/analysis/breakdowns/word-groups.ts';
  import type { ResultProps } from '../../view-options.ts';
  import type { TableColumn } from '../../widgets/table-column.ts';
  import Breakdown from './Breakdown.svelte';
  import { groupColumns, scopeColumns, scoreColumn, unsorted, withBar } from './columns.ts';

  let { report, ask, onopen }: Omit<ResultProps, 'view'> = $props();

  const openRelation = (items: 'spurious' | 'missed') => (row: GroupScores) =>
    onopen({ kind: 'group', by: 'relation', group: row.name, metric: 'LAS', items });
  const LABELLED: TableColumn<GroupScores>[] = [
    { ...scoreColumn('Precision', (row) => row.precision, openRelation('spurious')), label: 'LAS precision' },
    { ...withBar(scoreColumn('F1', (row) => row.f1, openRelation('missed'))), label: 'LAS F1' },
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
      ...unsorted(scopeColumns({ report, onopen }, ['sentences'], ['UAS', 'LAS'])),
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
