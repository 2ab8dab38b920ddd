<script lang="ts">
  import { correlationMatrix, type Correlation } from '../../../engine/analysis/correlation.ts';
  import type { Group } from '../../../engine/benchmark/analysis.ts';
  import { heatMapPicture } from '../../../engine/export/matrix-picture.ts';
  import type { Picture } from '../../../engine/export/picture.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import SaveImage from '../../widgets/SaveImage.svelte';

  let { kind, groups }: { kind: Correlation; groups: Group[] } = $props();

  const matrix = $derived(
    correlationMatrix(
      kind,
      groups.map(({ vector }) => vector),
    ),
  );
  const caption = $derived(`${kind} correlations`);
  const textOf = (row: number, column: number): string =>
    matrix[row][column]?.value.toFixed(3).replace('-', '−') ?? '–';
  const columns = $derived([
    { label: 'Model', text: (row: number) => groups[row].label },
    ...groups.map(({ label }, column) => ({ label, cell, text: (row: number) => textOf(row, column) })),
  ]);

  const draw = (): Picture =>
    heatMapPicture({
      labels: groups.map(({ label }) => label),
      cells: matrix.map((row, r) => row.map((cell, c) => ({ text: textOf(r, c), heat: cell?.heat ?? 0 }))),
    });
</script>

{#snippet cell(row: number, _: string, place: number)}
  {const found = $derived(matrix[row][place - 1])}
  {#if found}
    <span class="heat" style:--part={found.heat}>{textOf(row, place - 1)}</span>
  {:else}
    <span aria-hidden="true">–</span><span class="visually-hidden">none</span>
  {/if}
{/snippet}

<DataTable {caption} rows={[...groups.keys()]} {columns} crossed>
  {#snippet actions()}<SaveImage title={caption} {draw} />{/snippet}
</DataTable>

<style>
  .heat {
    display: block;
    margin: calc(1px - var(--space-1));
    padding: var(--space-1) var(--space-2);
  }
</style>
