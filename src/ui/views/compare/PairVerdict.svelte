<script lang="ts">
  import { SIDES, type Side } from '../../../engine/experiment/head-to-head.ts';
  import { conclusionOf, pText, signedInterval, signedPoints } from '../../../engine/experiment/verdict.ts';
  import { flaggedName } from '../../../engine/export/named-report.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';
  import { isEnhanced } from '../../../engine/scoring/metrics/metrics.ts';
  import type { ComparisonAnswer } from '../../../state/evaluate/comparison.svelte.ts';
  import Figures from '../../widgets/Figures.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { itemsName } from './wording.ts';

  let { answer, onshow }: { answer: ComparisonAnswer; onshow: (winner: Side | 'both' | 'neither') => void } =
    $props();

  const { a, b, metric, systems, headToHead } = $derived(answer);
  const test = $derived(answer.uncertainty.tests[systems.indexOf(a)][systems.indexOf(b)]);
  const verdict = $derived(conclusionOf(test, metric, flaggedName(a), flaggedName(b)));
</script>

<div class={['verdict', 'stack', { significant: test.significant }]}>
  <div role="status">
    <p class="headline">{verdict.headline}</p>
    <p class="note">{verdict.explanation}</p>
  </div>
  <Figures
    figures={[
      {
        label: 'F1 of A less F1 of B',
        value: signedPoints(test.value),
        detail: `95% interval: ${signedInterval(test.interval)}`,
      },
      {
        label: 'Paired p-value',
        value: pText(test.p),
        detail: `${test.method === 'permutation' ? 'Permutation test' : 'Bootstrap'}; ${integer(answer.draws)} draws, seed ${answer.seed}`,
      },
    ]}
  />
</div>
{#if headToHead}
  {const total = $derived(headToHead.total)}
  <div class="columns">
    {#each SIDES as side (side)}
      <button class="only" disabled={total[side] === 0} onclick={() => onshow(side)}>
        <strong>{integer(total[side])}</strong>
        <span>right only in {side.toUpperCase()}, <bdi>{answer[side].name}</bdi></span>
        <Icon name="search" />
      </button>
    {/each}
  </div>
  <p class="note">
    Of {integer(total.gold)} gold {itemsName(metric)}, both systems have
    <button class="link" onclick={() => onshow('both')}>{integer(total.both)} right</button>
    and both have
    <button class="link" onclick={() => onshow('neither')}>{integer(total.neither)} wrong</button>.
    {#if isEnhanced(metric)}A word is right when all its enhanced edges are.{/if}
  </p>
{:else}
  <p class="note">
    These two cannot be compared word by word, because a clean-up dropped gold tokens for only one of them.
    Each system’s Problems tab names its clean-ups.
  </p>
{/if}

<style>
  .verdict {
    padding: var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }

  .significant {
    background: var(--accent-soft);
  }

  .headline {
    font-size: var(--text-large);
    font-weight: 600;
  }

  .only {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }

  .only:hover:not(:disabled) {
    background: var(--sunken);
  }

  .only strong {
    font-size: var(--text-title);
    font-weight: 600;
  }

  .only span {
    flex: 1;
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
</style>
