<script lang="ts">
  import type { SentenceDetail } from '../../../engine/analysis/sentence-detail.ts';
  import Arcs from './Arcs.svelte';
  import { showsSpans, type ShownLayer } from './drawings.ts';
  import SpanBars from './SpanBars.svelte';
  import WordCell from './WordCell.svelte';
  import WordGrid from './WordGrid.svelte';

  let {
    sentence,
    layers,
    trees,
    allErrors = false,
  }: { sentence: SentenceDetail; layers: ShownLayer[]; trees: boolean; allErrors?: boolean } = $props();

  const { columns } = $derived(sentence);
</script>

<WordGrid {sentence}>
  <span class="tiny side held-in-view gold" aria-hidden="true">Gold</span>
  <span class="tiny side held-in-view system" aria-hidden="true">System</span>
  {#each columns.keys() as index (index)}
    <WordCell {columns} {index} role="gold" row={2} {layers} {allErrors} />
    <WordCell {columns} {index} role="system" row={3} {layers} {allErrors} />
  {/each}
  {#if showsSpans(sentence, trees)}
    <SpanBars {columns} role="gold" row={1} />
    <SpanBars {columns} role="system" row={4} />
  {:else}
    <Arcs {columns} role="gold" row={1} />
    <Arcs {columns} role="system" row={4} />
  {/if}
</WordGrid>

<style>
  .side {
    z-index: 2;
    display: flex;
    grid-column: 1;
    padding-block: 0.45rem;
    padding-inline-end: var(--space-2);
  }

  .gold {
    grid-row: 1 / 3;
    align-items: end;
  }

  .system {
    grid-row: 3 / 5;
  }
</style>
