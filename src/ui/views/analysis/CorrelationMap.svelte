<script lang="ts">
  import { correlationMatrix, type Correlation } from '../../../engine/analysis/correlation.ts';
  import type { Group } from '../../../engine/benchmark/analysis.ts';
  import { heatMapPicture } from '../../../engine/export/matrix-picture.ts';
  import type { Picture } from '../../../engine/export/picture.ts';
  import CrossTable from '../../widgets/CrossTable.svelte';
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

  const draw = (): Picture =>
    heatMapPicture({
      labels: groups.map(({ label }) => label),
      cells: matrix.map((row, r) => row.map((cell, c) => ({ text: textOf(r, c), heat: cell?.heat ?? 0 }))),
    });
</script>

<CrossTable {caption} corner="Model" items={[...groups.keys()]} nameOf={(i) => groups[i].label} {textOf}>
  {#snippet actions()}<SaveImage title={caption} {draw} />{/snippet}
  {#snippet cell(row, column)}
    {const found = $derived(matrix[row][column])}
    {#if found}
      <span class="cell" style:--part={found.heat}>{textOf(row, column)}</span>
    {:else}
      <span aria-hidden="true">–</span><span class="visually-hidden">none</span>
    {/if}
  {/snippet}
</CrossTable>

<style>
  .cell {
    display: block;
    margin: calc(1px - var(--space-1));
    padding: var(--space-1) var(--space-2);
    background: color-mix(in srgb, var(--heat) calc(var(--part) * 100%), var(--surface));
    print-color-adjust: exact;
  }
</style>
