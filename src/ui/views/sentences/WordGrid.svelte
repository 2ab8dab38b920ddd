<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SentenceDetail } from '../../../engine/analysis/sentence-detail.ts';
  import Scroller from '../../widgets/Scroller.svelte';

  /** A grid with one track for headings, and then two for each of the sentence's columns. */
  let { sentence, children }: { sentence: SentenceDetail; children: Snippet } = $props();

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
  <div class="grid" style:--tracks={2 * columns.length} {@attach revealHit}>{@render children()}</div>
</Scroller>

<style>
  .grid {
    display: grid;
    width: max-content;
    grid-template-columns: auto repeat(var(--tracks), auto);
    padding-block: var(--space-1);
    padding-inline-end: var(--space-2);
  }
</style>
