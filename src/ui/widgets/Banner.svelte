<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    tone = 'info',
    children,
    actions,
  }: { tone?: 'info' | 'warning' | 'error'; children: Snippet; actions?: Snippet } = $props();
</script>

<div class="banner row spread {tone}" role={tone === 'error' ? 'alert' : 'status'}>
  <p class="grow">{@render children()}</p>
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</div>

<style>
  .banner {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--accent-soft);
    font-size: 0.9375rem;
  }

  .warning {
    background: var(--caution-soft);
  }

  .error {
    background: var(--wrong-soft);
  }
</style>
