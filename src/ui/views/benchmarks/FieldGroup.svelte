<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from '../../widgets/IconButton.svelte';

  let { title, onremove, children }: { title: string; onremove?: () => void; children: Snippet } = $props();
</script>

<div class="group stack snug" role="group" aria-label={title}>
  <div class="row spread">
    <h3>{title}</h3>
    {#if onremove}<IconButton icon="trash" label="Remove {title.toLowerCase()}" onclick={onremove} />{/if}
  </div>
  {@render children()}
</div>

<style>
  .group {
    padding-inline-start: clamp(var(--space-2), 2vw, var(--space-4));
    border-inline-start: 2px solid var(--line);
  }
</style>
