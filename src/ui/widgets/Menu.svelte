<!-- @component A button that unfolds rare actions. A dialog that one of them opens must lie outside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<button class="button" popovertarget={id}>{label}<Icon name="unfold" size={16} /></button>
<div
  {id}
  popover="auto"
  class="floating anchored small"
  role="presentation"
  onclick={({ currentTarget }) => currentTarget.hidePopover()}
>
  {@render children()}
</div>

<style>
  div {
    --area: bottom span-left;
    padding: var(--space-1);
  }

  div > :global(.link.link) {
    display: block;
    width: 100%;
    padding: 0.4rem var(--space-3);
    border-radius: var(--radius-small);
    color: inherit;
    text-decoration: none;

    &:hover {
      background: var(--sunken);
    }
  }

  div > :global(hr) {
    margin-block: var(--space-1);
  }
</style>
