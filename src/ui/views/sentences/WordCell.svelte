<script lang="ts">
  import type { ColumnDetail } from '../../../engine/analysis/sentence-detail.ts';
  import type { Role } from '../../../engine/problems/notice.ts';
  import type { ShownLayer } from './drawings.ts';

  interface Props {
    columns: ColumnDetail[];
    index: number;
    role: Role;
    /** Whose word it is, for a screen reader. By default the role. */
    speaker?: string;
    row: number;
    layers: ShownLayer[];
    /** Also shows any other layer in which this word is wrong. */
    allErrors?: boolean;
  }

  let { columns, index, role, speaker, row, layers, allErrors = false }: Props = $props();

  const column = $derived(columns[index]);
  const word = $derived(column[role]);
  const wrong: string[] = $derived(column.wrong);
  const other = $derived(column.aligned ? column[role === 'gold' ? 'system' : 'gold'] : null);
  const extra = $derived(
    allErrors
      ? (['upos', 'xpos', 'lemma', 'feats'] as const).filter(
          (layer) => wrong.includes(layer) && !layers.includes(layer),
        )
      : [],
  );
  const head = $derived(typeof word?.head === 'number' ? columns[word.head][role]?.form : word?.head);

  /** Features and edges are listed one by one. Where they show only as an extra, the equal ones are left out. */
  function partsOf(layer: ShownLayer): { text: string; differs: boolean }[] {
    const value = word?.[layer] ?? '_';
    if (layer !== 'feats' && layer !== 'deps') return [{ text: value, differs: wrong.includes(layer) }];
    const parts = value
      .split('|')
      .map((text) => ({ text, differs: other !== null && !other[layer].split('|').includes(text) }));
    return layers.includes(layer) ? parts : parts.filter(({ differs }) => differs);
  }
</script>

<div
  class={['word nowrap', role, { hit: word?.hit, lost: word && !column.aligned }]}
  style:grid-row={row}
  style:grid-column="{2 * index + 2} / span 2"
  style:--label={word?.head === 'none' ? 0 : (word?.deprel.length ?? 0)}
>
  {#if word}
    <span class="visually-hidden">{speaker ?? role}{column.aligned ? '' : ', unaligned'}:</span>
    <bdi class="form">{word.form}</bdi>
    {#if word.opensSentence && other && !other.opensSentence}<span class="layer tiny">
        <bdi class="wrong">¶ new sentence</bdi>
      </span>{/if}
    {#if word.token}<bdi class="token tiny" title="A word of the multi-word token {word.token}">
        {word.token}
      </bdi>{/if}
    {#each [...layers, ...extra] as layer (layer)}
      <span class="layer tiny">
        {#each partsOf(layer) as { text, differs }, i (i)}<bdi class={{ wrong: differs }}>{text}</bdi>{/each}
        {#if wrong.includes(layer)}<span class="visually-hidden">(differs)</span>{/if}
      </span>
    {/each}
    {#if word.head !== 'none'}
      <span class="visually-hidden">
        {word.deprel} of {head}{wrong.includes('head') || wrong.includes('deprel') ? ' (differs)' : ''}
      </span>
    {/if}
  {/if}
</div>

<style>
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
