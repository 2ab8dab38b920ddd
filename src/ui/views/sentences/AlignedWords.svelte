<!-- @component A sentence's words in a grid, with one track for headings and then two for each column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { withWrongArcs } from '../../../engine/analysis/arcs.ts';
  import type { ColumnDetail, SentenceDetail } from '../../../engine/analysis/sentence-detail.ts';
  import { otherRole, type Role, ROLES } from '../../../engine/problems/notice.ts';
  import Scroller from '../../widgets/Scroller.svelte';
  import Arcs from './Arcs.svelte';
  import { showsSpans, type ShownLayer, WORD_LAYERS } from './drawings.ts';
  import { revealHit } from './PieceRows.svelte';
  import SpanBars from './SpanBars.svelte';

  interface Props {
    sentence: SentenceDetail;
    layers: ShownLayer[];
    trees: boolean;
    /** Also shows any other layer in which a word is wrong. */
    allErrors?: boolean;
    /** In place of gold beside one system: gold, and under it each answer, of whose arcs only the wrong ones show. */
    several?: { answers: { name: string; columns: ColumnDetail[] }[]; heading: Snippet<[place: number]> };
  }

  let { sentence, layers, trees, allErrors, several }: Props = $props();

  /** Features and edges are listed one by one. Where they show only as an extra, the equal ones are left out. */
  function partsOf(
    column: ColumnDetail,
    role: Role,
    layer: ShownLayer,
  ): { text: string; differs: boolean }[] {
    const [value, other] = [column[role]?.[layer] ?? '_', column.aligned && column[otherRole(role)]];
    if (layer !== 'feats' && layer !== 'deps')
      return [{ text: value, differs: column.wrong.includes(layer) }];
    const parts = value
      .split('|')
      .map((text) => ({ text, differs: !!other && !other[layer].split('|').includes(text) }));
    return layers.includes(layer) ? parts : parts.filter(({ differs }) => differs);
  }
</script>

<!-- Gold's arcs or spans stand in the row over its words, and the system's in the row under. -->
{#snippet words(columns: ColumnDetail[], roles: readonly Role[], row: number, speaker?: string)}
  {#each columns as column, index (index)}
    {const { aligned, wrong }: { aligned: boolean; wrong: string[] } = $derived(column)}
    {const extra = $derived(WORD_LAYERS.filter((layer) => wrong.includes(layer) && !layers.includes(layer)))}
    {#each roles as role, r (role)}
      {const word = $derived(column[role])}
      <div
        class={['word nowrap', role, { hit: word?.hit, lost: word && !aligned }]}
        style:grid-row={row + r}
        style:grid-column="{2 * index + 2} / span 2"
        style:--label={word?.head === 'none' ? 0 : (word?.deprel.length ?? 0)}
      >
        {#if word}
          <span class="visually-hidden">{speaker ?? role}{aligned ? '' : ', unaligned'}:</span>
          <bdi class="form">{word.form}</bdi>
          {#if word.opensSentence && aligned && !column[otherRole(role)]?.opensSentence}
            <span class="layer tiny"><bdi class="wrong">¶ new sentence</bdi></span>
          {/if}
          {#if word.token}
            <bdi class="token tiny" title="A word of the multi-word token {word.token}">{word.token}</bdi>
          {/if}
          {#each allErrors ? [...layers, ...extra] : layers as layer (layer)}
            <span class="layer tiny">
              {#each partsOf(column, role, layer) as { text, differs }, i (i)}
                <bdi class={{ wrong: differs }}>{text}</bdi>
              {/each}
              {#if wrong.includes(layer)}<span class="visually-hidden">(differs)</span>{/if}
            </span>
          {/each}
          {#if word.head !== 'none'}
            {const head = $derived(
              typeof word.head === 'number' ? columns[word.head][role]?.form : word.head,
            )}
            <span class="visually-hidden">
              {word.deprel} of {head}{wrong.includes('head') || wrong.includes('deprel') ? ' (differs)' : ''}
            </span>
          {/if}
        {/if}
      </div>
    {/each}
  {/each}
  {#each roles as role, r (role)}
    {const outer = $derived(row + r + (role === 'gold' ? -1 : 1))}
    {#if showsSpans(sentence, trees)}
      <SpanBars {columns} {role} row={outer} plain={!!several && role === 'gold'} />
    {:else}
      <Arcs columns={several && role === 'system' ? withWrongArcs(columns) : columns} {role} row={outer} />
    {/if}
  {/each}
{/snippet}

<Scroller label="Words of sentence {sentence.index + 1}" dir={sentence.rightToLeft ? 'rtl' : 'ltr'}>
  <!-- Reading the sentence makes it scroll again when other words are lit. -->
  <div
    class="grid"
    style:--tracks={2 * sentence.columns.length}
    {@attach (grid) => sentence && revealHit(grid)}
  >
    {#each several?.answers ?? [] as { name, columns }, i (i)}
      {@render several?.heading(i)}
      {@render words(columns, [i === 0 ? 'gold' : 'system'], i === 0 ? 3 : 3 * i + 2, name)}
    {:else}
      <span class="tiny side held-in-view" style:grid-row="1 / 3" style:align-items="end" aria-hidden="true">
        Gold
      </span>
      <span class="tiny side held-in-view" style:grid-row="3 / 5" aria-hidden="true">System</span>
      {@render words(sentence.columns, ROLES, 2)}
    {/each}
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
    z-index: 2;
    display: flex;
    grid-column: 1;
    padding-block: 0.45rem;
    padding-inline-end: var(--space-2);
  }

  .word {
    position: relative;
    display: flex;
    /* Room for the label of the arc that ends here. */
    min-width: calc(var(--label) * 0.38rem + 1rem);
    flex-direction: column;
    align-items: center;
    margin: 2px;
    padding: 0.15rem 0.35rem;
    border: 1px solid transparent;
    border-radius: var(--radius-small);
    line-height: 1.3;
  }

  /* The two forms meet in the middle, and each side's annotation grows outwards. */
  .gold {
    flex-direction: column-reverse;
  }

  .lost {
    border: 1px dashed var(--wrong);
  }

  .hit {
    background: var(--accent-soft);
    box-shadow: 0 0 0 1.5px var(--accent);
  }

  .form {
    font-weight: 500;
  }

  .token {
    font-style: italic;
  }

  .token::before {
    content: '‹';
  }

  .token::after {
    content: '›';
  }

  .layer {
    display: grid;
    text-align: center;
  }

  .layer bdi {
    padding-inline: 0.2rem;
    border-radius: 0.25rem;
  }

  .wrong {
    background: var(--wrong-soft);
    color: var(--wrong);
    font-weight: 700;
  }
</style>
