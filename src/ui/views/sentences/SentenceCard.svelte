<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SentenceDetail } from '../../../engine/analysis/sentence-detail.ts';
  import { integer } from '../../../engine/report/numbers.ts';

  let { sentence, children }: { sentence: SentenceDetail; children: Snippet } = $props();

  const { gold, system } = $derived(sentence.lines);
</script>

<article class="stack" tabindex="-1" aria-label="Sentence {sentence.index + 1}">
  <header>
    <p class="note">
      <strong>Sentence {integer(sentence.index + 1)}</strong>
      {#if sentence.id}· <bdi>{sentence.id}</bdi>{/if}
      · gold line {gold} · {system === null ? 'not in the system file' : `system line ${system}`}
      {#if sentence.shortened}· too long to show whole{/if}
    </p>
    <p class="text" dir={sentence.rightToLeft ? 'rtl' : 'ltr'}>{sentence.text}</p>
  </header>
  {@render children()}
</article>

<style>
  article {
    gap: var(--space-2);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
    outline-offset: var(--space-1);
  }

  p {
    max-width: none;
    overflow-wrap: anywhere;
  }

  .note {
    font-size: var(--text-tiny);
  }
</style>
