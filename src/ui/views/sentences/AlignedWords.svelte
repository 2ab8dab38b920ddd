<script lang="ts">
  import type { SentenceDetail } from '../../../engine/analysis/sentence-detail.ts';
  import Scroller from '../../widgets/Scroller.svelte';
  import Arcs from './Arcs.svelte';
  import type { ShownLayer } from './drawings.ts';
  import WordCell from './WordCell.svelte';

  let {
    sentence,
    layers,
    trees,
    allErrors = false,
  }: { sentence: SentenceDetail; layers: ShownLayer[]; trees: boolean; allErrors?: boolean } = $props();

  const { columns } = $derived(sentence);

  /** In a sentence wider than the window, starts at the word that the user came to see. */
  function revealHit(grid: HTMLElement): void {
    // Reading the columns makes this run again when other words are lit.
    if (!columns.some(({ gold, system }) => gold?.hit || system?.hit)) return;
    const hit = grid.querySelector('.hit')?.getBoundingClientRect();
    const box = grid.parentElement?.getBoundingClientRect();
    if (hit && box && (hit.right > box.right || hit.left < box.left))
      grid.parentElement?.scrollBy((hit.left + hit.right - box.left - box.right) * 0.5, 0);
  }
</script>

<Scroller label="Words of sentence {sentence.index + 1}" dir={sentence.rightToLeft ? 'rtl' : 'ltr'}>
  <div class="grid" style:--tracks={2 * columns.length} {@attach revealHit}>
    <span class="side gold" aria-hidden="true">Gold</span>
    <span class="side system" aria-hidden="true">System</span>
    {#each columns.keys() as index (index)}
      <WordCell {columns} {index} role="gold" row={2} {layers} {allErrors} />
      <WordCell {columns} {index} role="system" row={3} {layers} {allErrors} />
    {/each}
    {#if trees}
      <Arcs {columns} role="gold" row={1} />
      <Arcs {columns} role="system" row={4} />
    {/if}
  </div>
</Scroller>

<style>
  .grid {
    display: grid;
    width: max-content;
    grid-template-columns: auto repeat(var(--tracks), auto);
    padding-block: var(--space-1);
    padding-inline-end: var(--space-2);
  }

  .side {
    position: sticky;
    z-index: 2;
    display: flex;
    grid-column: 1;
    padding-block: 0.45rem;
    padding-inline-end: var(--space-2);
    background: var(--surface);
    color: var(--muted);
    font-size: var(--text-tiny);
    inset-inline-start: 0;
  }

  .gold {
    grid-row: 1 / 3;
    align-items: end;
  }

  .system {
    grid-row: 3 / 5;
  }
</style>
