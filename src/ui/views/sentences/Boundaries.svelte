<script lang="ts">
  import type { SentenceDetail } from '../../../engine/analysis/sentence-detail.ts';
  import TokenChips, { REGION_TONES } from './TokenChips.svelte';

  let { sentence, sides = ['Gold', 'System'] }: { sentence: SentenceDetail; sides?: string[] } = $props();

  const dir = $derived(sentence.rightToLeft ? 'rtl' : 'ltr');
</script>

<div class="pieces row" {dir}>
  <span class="piece sides tiny"><bdi>{sides[0]}</bdi><bdi>{sides[1]}</bdi></span>
  {#each sentence.pieces as piece, i (i)}
    {#if piece.opens.gold !== piece.opens.system}
      <span class="piece stop">
        <span>{piece.opens.gold ? '¶' : ''}</span>
        <span>{piece.opens.system ? '¶' : ''}</span>
        <span class="kind" dir="ltr">{piece.opens.gold ? 'start missed' : 'extra start'}</span>
      </span>
    {/if}
    <span class={['piece', piece.kind, { hit: piece.hit }]}>
      {#if piece.kind === 'match'}
        <span class="same wraps">{piece.gold[0]}</span>
        <span class="same wraps muted" aria-hidden="true">{piece.system[0]}</span>
      {:else}
        <TokenChips forms={piece.gold} {dir} />
        <TokenChips forms={piece.system} kind={piece.kind} {dir} />
        <span class="kind" style:color="var(--{REGION_TONES[piece.kind]})">{piece.kind}</span>
      {/if}
    </span>
  {/each}
</div>

<style>
  .pieces {
    align-items: start;
    gap: var(--space-3) 0;
  }

  .piece {
    display: grid;
    max-width: 100%;
    grid-template-rows: repeat(2, minmax(1.65rem, auto));
    align-items: center;
    gap: 3px;
    padding: 3px;
    border-radius: var(--radius-small);
    text-align: center;
  }

  .sides {
    padding-inline: 0 var(--space-3);
    text-align: start;
  }

  .same {
    border-bottom: 1px solid var(--line-strong);
  }

  .hit {
    box-shadow: inset 0 0 0 1.5px var(--accent);
    padding-inline: 5px;
  }

  .kind {
    font-size: var(--text-tiny);
    font-weight: 500;
    line-height: 1.1;
  }

  .stop {
    color: var(--wrong);
  }
</style>
