<script lang="ts">
  import { withWrongArcs } from '../../../engine/analysis/arcs.ts';
  import type { SentenceDetail } from '../../../engine/analysis/sentence-detail.ts';
  import Arcs from './Arcs.svelte';
  import Boundaries from './Boundaries.svelte';
  import { foldBoundaries, foldWords, showsSpans, type Drawing, type ShownLayer } from './drawings.ts';
  import SpanBars from './SpanBars.svelte';
  import WordCell from './WordCell.svelte';
  import WordGrid from './WordGrid.svelte';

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
  const spans = $derived(showsSpans(sentence, trees));
  const { asGold, others } = $derived(
    drawing === 'boundaries'
      ? foldBoundaries(sentence)
      : foldWords(sentence, [
          ...layers,
          ...(trees ? (['head', 'deprel'] as const) : []),
          ...(allErrors ? (['upos', 'xpos', 'lemma', 'feats'] as const) : []),
        ]),
  );
  const namesOf = (systems: number[]): string => systems.map((system) => names[system + 1]).join(', ');
  /** No one system decides what is marked in gold. */
  const gold = $derived(
    sentence.columns.map((column) => ({ ...column, system: column.gold, aligned: true, wrong: [] })),
  );
</script>

{#snippet heading(text: string, row?: number)}
  <p class="heading" style:grid-row={row}><bdi>{text}</bdi></p>
{/snippet}

{const first = $derived(names[0] + (asGold.length > 0 ? ` = ${namesOf(asGold)}` : ''))}
{#if drawing === 'boundaries'}
  {#if asGold.length > 0}{@render heading(first)}{/if}
  {#each others as { systems, pieces } (systems[0])}
    {@render heading(namesOf(systems))}
    <Boundaries
      sentence={{ ...sentence, pieces }}
      sides={[names[0], systems.length > 1 ? 'These' : names[systems[0] + 1]]}
    />
  {/each}
{:else}
  <WordGrid {sentence}>
    {@render heading(first, 1)}
    {#if spans}<SpanBars columns={gold} role="gold" row={2} plain />{:else}<Arcs
        columns={gold}
        role="gold"
        row={2}
      />{/if}
    {#each gold.keys() as index (index)}<WordCell
        columns={gold}
        {index}
        role="gold"
        speaker={names[0]}
        row={3}
        {layers}
      />{/each}
    {#each others as { systems, columns }, i (systems[0])}
      {@render heading(namesOf(systems), 4 + 3 * i)}
      {#each columns.keys() as index (index)}
        <WordCell
          {columns}
          {index}
          role="system"
          speaker={namesOf(systems)}
          row={5 + 3 * i}
          {layers}
          {allErrors}
        />
      {/each}
      {#if spans}<SpanBars {columns} role="system" row={6 + 3 * i} />{:else}<Arcs
          columns={withWrongArcs(columns)}
          role="system"
          row={6 + 3 * i}
        />{/if}
    {/each}
  </WordGrid>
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
