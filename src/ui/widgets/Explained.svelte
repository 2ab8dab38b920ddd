<script lang="ts">
  import type { Snippet } from 'svelte';

  let { text, children }: { text: string; children: Snippet } = $props();
  const id = $props.id();
  let open = $state(false);
</script>

<button type="button" popovertarget={id}>{text}</button><span
  {id}
  popover="auto"
  class="floating anchored"
  onbeforetoggle={({ newState }) => (open = newState === 'open')}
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
    width: min(20rem, 100vw - 2 * var(--space-2));
    padding: var(--space-3) var(--space-4);
    font: var(--text-small) / 1.5 var(--font);
    text-align: start;
    white-space: normal;
  }
</style>
