<script lang="ts" generics="Item extends { id: string }">
  import type { Snippet } from 'svelte';

  let {
    label,
    items,
    empty = '',
    item,
  }: { label: string; items: readonly Item[]; empty?: string; item: Snippet<[Item]> } = $props();
  let limit = $state(12);
</script>

{#if items.length === 0}
  <p class="note">{empty}</p>
{:else}
  <ul class="plain-list" aria-label={label}>
    {#each items.slice(0, limit) as each (each.id)}<li class="lined">{@render item(each)}</li>{/each}
  </ul>
  {#if items.length > limit}
    <p><button class="link" onclick={() => (limit += 50)}>Show more ({items.length - limit} left)</button></p>
  {/if}
{/if}

<style>
  li {
    padding-block: var(--space-3);
  }

  li:last-child {
    padding-bottom: 0;
  }
</style>
