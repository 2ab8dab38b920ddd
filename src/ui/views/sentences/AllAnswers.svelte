<script lang="ts">
  import type { SentenceDetail } from '../../../engine/analysis/sentence-detail.ts';
  import AlignedWords from './AlignedWords.svelte';
  import Boundaries from './Boundaries.svelte';
  import { foldBoundaries, foldWords, type Drawing, type ShownLayer, WORD_LAYERS } from './drawings.ts';

  /** One sentence in several files. Equal answers are drawn once. */
  interface Props {
    sentence: SentenceDetail;
    /** Of gold, and then of each system. */
    names: string[];
    drawing: Drawing;
    layers: ShownLayer[];
    allErrors: boolean;
  }

  let { sentence, names, drawing, layers, allErrors }: Props = $props();

  const trees = $derived(drawing === 'trees');
  const { asGold, others } = $derived(
    drawing === 'boundaries'
      ? foldBoundaries(sentence)
      : foldWords(sentence, [
          ...layers,
          ...(trees ? (['head', 'deprel'] as const) : []),
          ...(allErrors ? WORD_LAYERS : []),
        ]),
  );
  const namesOf = (systems: number[]): string => systems.map((system) => names[system + 1]).join(', ');
  /** No one system decides what is marked in gold. */
  const gold = $derived(
    sentence.columns.map((column) => ({ ...column, system: column.gold, aligned: true, wrong: [] })),
  );
  const answers = $derived([
    { name: names[0], columns: gold },
    ...others.map(({ systems, columns }) => ({ name: namesOf(systems), columns })),
  ]);
</script>

{#snippet heading(place: number)}
  {const same = $derived(place === 0 && asGold.length > 0 ? ` = ${namesOf(asGold)}` : '')}
  <p class="heading" style:grid-row={drawing === 'boundaries' ? null : 3 * place + 1}>
    <bdi>{answers[place].name}{same}</bdi>
  </p>
{/snippet}

{#if drawing === 'boundaries'}
  {#if asGold.length > 0}{@render heading(0)}{/if}
  {#each others as { systems, pieces }, i (systems[0])}
    {@render heading(i + 1)}
    <Boundaries
      sentence={{ ...sentence, pieces }}
      sides={[names[0], systems.length > 1 ? 'These' : names[systems[0] + 1]]}
    />
  {/each}
{:else}
  <AlignedWords {sentence} {layers} {trees} {allErrors} several={{ answers, heading }} />
{/if}

<style>
  .heading {
    /* A long list of names must not push the words apart. */
    contain: inline-size;
    grid-column: 1 / -1;
    margin-top: var(--space-1);
    font-size: var(--text-tiny);
    font-weight: 600;
  }

  bdi {
    position: sticky;
    display: inline-block;
    padding-inline: var(--space-2);
    border-radius: var(--radius-small);
    background: var(--sunken);
    /* The name has its own direction, which need not be the sentence's. */
    inset-inline: 0;
  }
</style>
