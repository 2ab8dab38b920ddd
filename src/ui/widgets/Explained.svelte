<script lang="ts">
  import type { Snippet } from 'svelte';

  let { text, children }: { text: string; children: Snippet } = $props();
  const id = $props.id();
  let button = $state<HTMLElement>();
  let open = $state(false);
  let place = $state.raw({ left: 0, top: 0, above: false });

  function onbeforetoggle({ newState }: ToggleEvent): void {
    open = newState === 'open';
    if (!button) return;
    const box = button.getBoundingClientRect();
    const above = box.bottom > innerHeight - 200;
    place = { left: box.left + scrollX, top: scrollY + (above ? box.top - 6 : box.bottom + 6), above };
  }
</script>

<button bind:this={button} type="button" popovertarget={id}>{text}</button><span
  {id}
  popover="auto"
  {onbeforetoggle}
  style:--left="{place.left}px"
  style:top="{place.top}px"
  class={['floating', { above: place.above }]}
>
  {#if open}{@render children()}{/if}
</span>

<style>
  button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    cursor: help;
    text-decoration: underline dotted var(--line-strong);
    text-underline-offset: 0.25em;
  }

  span {
    --box: min(20rem, 100% - 2 * var(--space-2));

    position: absolute;
    inset: auto;
    left: clamp(var(--space-2), var(--left), 100% - var(--box) - var(--space-2));
    width: var(--box);
    margin: 0;
    padding: var(--space-3) var(--space-4);
    color: var(--text);
    font: var(--text-small) / 1.5 var(--font);
    text-align: start;
    white-space: normal;
  }

  .above {
    translate: 0 -100%;
  }
</style>
