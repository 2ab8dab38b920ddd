<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import type { TableColumn } from './table-column.ts';

  let { column, place, row }: { column: TableColumn<Row>; place: number; row: Row } = $props();

  const cell = $derived(column.cell as Snippet<[Row, string, number]> | undefined);
  const open = $derived(column.open?.(row));
  const bar = $derived(column.bar?.(row) ?? null);
</script>

{#snippet content()}
  {#if cell}{@render cell(row, column.label, place)}{:else}<bdi>{column.text?.(row)}</bdi>{/if}
{/snippet}

{#if bar !== null}<span class="bar" style:--part={Math.min(1, bar)}></span>{/if}
<span class={{ 'beside-bar': bar !== null }}>
  {#if open}<button class="opens" onclick={open}>{@render content()}</button>{:else}{@render content()}{/if}
</span>

<style>
  .bar {
    display: inline-block;
    width: clamp(3rem, 11vw, 9rem);
    height: 0.4rem;
    border-radius: 1rem;
    background: linear-gradient(to right, var(--accent) calc(var(--part) * 100%), var(--line) 0);
    vertical-align: 0.1rem;
  }

  .beside-bar {
    display: inline-block;
    min-width: 3.5rem;
  }

  @media print, (max-width: 40rem) {
    .bar {
      display: none;
    }

    .beside-bar {
      min-width: 0;
    }
  }
</style>
