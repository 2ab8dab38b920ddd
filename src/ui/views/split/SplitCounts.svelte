<script lang="ts">
  import { PARTS } from '../../../engine/benchmark/split/assign.ts';
  import type { PartSummary, SplitSummary, TypeSummary } from '../../../engine/benchmark/split/summary.ts';
  import { integer, roughPercent } from '../../../engine/primitives/numbers.ts';
  import Chart from '../../widgets/Chart.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';

  let { summary }: { summary: SplitSummary } = $props();

  const units = $derived(
    { paragraph: 'Paragraphs', document: 'Documents', sentence: 'Sentences' }[summary.unit],
  );
  const sizes: TableColumn<PartSummary>[] = $derived([
    { label: 'Part', text: (part) => part.name },
    ...(summary.unit === 'sentence'
      ? []
      : [{ label: units, text: (part: PartSummary) => integer(part.paragraphs) }]),
    { label: 'Sentences', text: (part) => integer(part.sentences) },
    { label: 'Words', text: (part) => integer(part.words) },
    { label: '% of words', text: (part) => roughPercent(part.share) },
  ]);
  const TYPES: TableColumn<TypeSummary>[] = [
    { label: 'Type', text: (row) => row.type || '(none)' },
    ...PARTS.map((part) => ({ label: part, text: (row: TypeSummary) => integer(row[part]) })),
  ];
</script>

<DataTable caption="Sizes of the parts" rows={summary.parts} columns={sizes} />
<h3>Files read</h3>
<DataTable
  caption="Files read"
  rows={summary.sources.toSorted((a, b) => +!a.leftOut - +!b.leftOut)}
  limit={10}
  columns={[
    { label: 'File', text: ({ name }) => name },
    { label: 'Sentences', text: ({ sentences }) => integer(sentences) },
    {
      label: 'Use',
      words: true,
      text: ({ unit, leftOut }) => (leftOut ? `Left out: ${leftOut}` : `Split by ${unit}`),
    },
  ]}
/>
{#if summary.types.length > 0}
  <h3>{units} by type</h3>
  <DataTable caption="{units} by type" rows={summary.types} columns={TYPES} limit={20} />
{/if}
<h3>{units} by length</h3>
<div class="columns">
  {#each summary.parts as { name, lengths } (name)}
    <div class="stack">
      <h4 class="note">{name}</h4>
      <Chart
        kind="bars"
        model={{
          title: `${units} of ${name} by length`,
          rows: lengths,
          categoryName: 'Words',
          valueName: units,
        }}
      />
    </div>
  {/each}
</div>
