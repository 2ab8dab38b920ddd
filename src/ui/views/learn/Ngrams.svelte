<script lang="ts">
  import { forEachNgram, type NgramOutcome } from '../../../engine/analysis/ngrams.ts';
  import { tokenForms } from '../../../engine/corpus/text.ts';
  import type { Evaluation } from '../../../engine/scoring/evaluation.ts';
  import Segmented from '../../widgets/Segmented.svelte';

  let { evaluation }: { evaluation: Evaluation } = $props();
  let order = $state('1');

  const MARKS = { matched: '✓', clipped: 'clipped', unmatched: '✗' };

  const ngrams = $derived.by(() => {
    const found: { text: string; outcome: NgramOutcome }[] = [];
    forEachNgram(evaluation, 'tokens', Number(order), (_, first, outcome) =>
      found.push({ text: tokenForms(evaluation.system, first, first + Number(order)).join(' '), outcome }),
    );
    return found;
  });
</script>

<Segmented
  label="n-grams listed"
  options={['1', '2', '3', '4'].map((n) => [n, `${n}-grams`] as const)}
  bind:value={order}
/>
<ul class="plain-list row close" aria-label="The system’s n-grams">
  {#each ngrams as { text, outcome }, i (i)}
    <li class={outcome}><bdi>{text}</bdi> <small>{MARKS[outcome]}</small></li>
  {:else}
    <li>No sentence is that long.</li>
  {/each}
</ul>

<style>
  ul {
    font-size: var(--text-small);
  }

  li {
    padding: 0.1rem var(--space-2);
    border-radius: var(--radius-small);
    background: var(--accent-soft);
    overflow-wrap: anywhere;
  }

  .clipped {
    background: var(--caution-soft);
  }

  .unmatched {
    background: var(--wrong-soft);
  }
</style>
