<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SentenceDetail } from '../../../engine/analysis/sentence-detail.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';

  let {
    sentence,
    names = ['gold', 'system'],
    children,
  }: { sentence: SentenceDetail; names?: string[]; children: Snippet } = $props();

  const { gold, system } = $derived(sentence.lines);
  let near = $state(false);

  /** Ten long trees at once would hold the page up for seconds, so each is drawn as it comes into view. */
  function drawWhenNear(placeholder: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (entries) => (near = entries.some(({ isIntersecting }) => isIntersecting)),
      { root: placeholder.closest('dialog'), rootMargin: '150px' },
    );
    observer.observe(placeholder);
    return () => observer.disconnect();
  }
</script>

<article class="stack tight" tabindex="-1" aria-label="Sentence {sentence.index + 1}">
  <header>
    <p class="tiny">
      <strong>Sentence {integer(sentence.index + 1)}</strong>
      {#if sentence.id}· <bdi>{sentence.id}</bdi>{/if}
      · {names[0]} line {gold}
      {#if !sentence.rows}· {system === null
          ? `not in the ${names[1]} file`
          : `${names[1]} line ${system}`}{/if}
      {#if sentence.shortened}· too long to show whole{/if}
    </p>
    <p dir={sentence.rightToLeft ? 'rtl' : 'ltr'}>{sentence.text}</p>
  </header>
  {#if near}{@render children()}{:else}<div class="placeholder" {@attach drawWhenNear}></div>{/if}
</article>

<style>
  article {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
    outline-offset: var(--space-1);
  }

  .placeholder {
    height: 14rem;
  }
</style>
