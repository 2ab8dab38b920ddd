<script lang="ts">
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import type { Formula, FormulaPart } from '../../../lessons/formulas.ts';

  let { formulas, onpoint }: { formulas: Formula[]; onpoint: (selection: Selection | null) => void } =
    $props();
</script>

{#snippet typeset(parts: FormulaPart[])}
  {#each parts as part, i (i)}
    {#if typeof part === 'string'}
      <span>{part}</span>
    {:else if 'counts' in part}
      {const point = (): void => onpoint(part.counts)}
      <button
        onpointerenter={point}
        onfocus={point}
        onclick={point}
        onpointerleave={({ pointerType }) => pointerType === 'mouse' && onpoint(null)}
        onblur={() => onpoint(null)}
      >
        {part.text} <small class="tiny">{part.name}</small>
      </button>
    {:else if 'power' in part}
      <sup>{@render typeset(part.power)}</sup>
    {:else}
      <span class="fraction">
        <span class="line row over">{@render typeset(part.over)}</span>
        <span class="visually-hidden">divided by</span>
        <span class="line row">{@render typeset(part.under)}</span>
      </span>
    {/if}
  {/each}
{/snippet}

<ul class="plain-list row">
  {#each formulas as { name, parts, result } (name)}
    <li class="line row" aria-label={name}>
      <span class="name">{name}</span>
      {@render typeset(parts)}
      {#if result}<span class="nowrap">
          {parts.at(-1) === '⇒' ? '' : '= '}<strong class="bigger">{result}</strong>
        </span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    align-items: stretch;
    gap: var(--space-3) var(--space-6);
  }

  .line {
    position: relative;
    break-inside: avoid;
    gap: 0.1rem 0.3rem;
  }

  .name {
    margin-inline-end: var(--space-1);
    font-weight: 600;
  }

  .fraction {
    display: grid;
  }

  .fraction .line {
    justify-content: center;
    padding-block: 0.1rem;
  }

  .over {
    border-bottom: 1.5px solid var(--text);
  }

  sup {
    align-self: start;
    margin-inline-start: -0.25rem;
    font-size: 0.9em;
    line-height: 0.8;
  }

  button {
    min-height: 1.5rem;
    padding-inline: 0.3rem;
    border-radius: var(--radius-small);
    color: var(--accent);
    font-weight: 650;
    cursor: help;
    white-space: nowrap;
  }

  button:is(:hover, :focus) {
    background: var(--accent-soft);
  }
</style>
