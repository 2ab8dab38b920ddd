<script lang="ts">
  import { charactersIn, mergeToken, splitToken } from '../../../engine/playground/edits.ts';
  import type { Annotation } from '../../../engine/playground/example.ts';

  interface Props {
    owner: string;
    side: Annotation;
    dir: 'ltr' | 'rtl';
    /** Tokens to light up. */
    lit: ReadonlySet<number>;
    onchange: (side: Annotation) => void;
  }

  let { owner, side, dir, lit, onchange }: Props = $props();
  let focused = $state(1);

  /** One cell for each character. An edit changes no cell's index, so the focus stays where it is. */
  const cells = $derived(
    side.flatMap(({ form, glued }, token) => {
      const characters = charactersIn(form);
      return characters
        .map((character, at) => ({
          character,
          token,
          at,
          spaced: at === 0 ? !glued : characters[at - 1].trim() === '',
          last: at === characters.length - 1,
          before: at === 0 ? side[token - 1]?.form : characters.slice(0, at).join('').trim(),
          after: characters.slice(at).join(''),
        }))
        .filter(({ character }) => character.trim() !== '');
    }),
  );
  /** Lines break at the text's own spaces. */
  const runs = $derived(cells.flatMap((cell, i) => (i === 0 || cell.spaced ? [i] : [])));

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const buttons = [...(event.currentTarget.closest('[role=toolbar]')?.querySelectorAll('button') ?? [])];
    const forward = dir === 'rtl' ? -1 : 1;
    const at = buttons.indexOf(event.currentTarget as HTMLButtonElement);
    const to = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: buttons.length - 1 }[
      event.key
    ];
    if (to === undefined) return;
    event.preventDefault();
    buttons[to]?.focus();
  }
</script>

<div role="toolbar" aria-label="{owner} token boundaries" {dir}>
  {#each runs as from, run (from)}
    <span class="run">
      {#each cells.slice(from, runs[run + 1]) as { character, token, at, last, before, after }, offset (offset)}
        {const index = $derived(from + offset)}
        <span class={['cell', { first: at === 0, last, lit: lit.has(token) }]}>
          {#if index > 0}
            <button
              aria-label="Cut between {before} and {after}"
              aria-pressed={at === 0}
              title={at === 0 ? 'Merge' : 'Split'}
              tabindex={index === Math.min(focused, cells.length - 1) ? 0 : -1}
              onfocus={() => (focused = index)}
              onclick={() => onchange(at === 0 ? mergeToken(side, token) : splitToken(side, token, at))}
              {onkeydown}
            ></button>
          {/if}
          <span class="character" aria-hidden="true">{character}</span>
        </span>
      {/each}
    </span>
  {/each}
</div>

<style>
  div,
  .run {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) 0;
  }

  div {
    padding-inline: var(--space-2);
  }

  .cell {
    position: relative;
    display: flex;
    min-width: 1.5rem;
  }

  .character {
    flex: 1;
    border-block: 1px solid var(--line-strong);
    background: var(--sunken);
    font-size: var(--text-large);
    line-height: 2rem;
    text-align: center;
  }

  .first .character {
    margin-inline-start: 3px;
    border-inline-start: 1px solid var(--line-strong);
    border-start-start-radius: var(--radius-small);
    border-end-start-radius: var(--radius-small);
  }

  .last .character {
    margin-inline-end: 3px;
    border-inline-end: 1px solid var(--line-strong);
    border-start-end-radius: var(--radius-small);
    border-end-end-radius: var(--radius-small);
  }

  .lit .character {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  /* Each button straddles the gap between two characters, wide enough for a finger. */
  button {
    position: absolute;
    z-index: 1;
    width: 1.5rem;
    cursor: col-resize;
    inset-block: -2px;
    inset-inline-start: -0.75rem;
    outline-offset: -6px;
    touch-action: manipulation;
  }

  button:focus-visible {
    background: linear-gradient(var(--accent) 0 0) center / 3px 100% no-repeat;
    outline-offset: 0;
  }

  @media (hover: hover) {
    button:hover {
      background: linear-gradient(var(--accent) 0 0) center / 3px 100% no-repeat;
    }
  }
</style>
