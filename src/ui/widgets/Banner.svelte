<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'info' | 'warning' | 'error';
    children: Snippet;
    /** The text of its one button. Anything more goes in `actions`. */
    action?: string;
    onaction?: () => void;
    actions?: Snippet;
  }

  let { tone = 'info', children, action, onaction, actions }: Props = $props();
</script>

<div class="tinted smaller row spread {tone}" role={tone === 'error' ? 'alert' : 'status'}>
  <p class="grow">{@render children()}</p>
  {#if action}<button class="button" onclick={onaction}>{action}</button>{/if}
  {#if actions}<div class="row">{@render actions()}</div>{/if}
</div>

<style>
  .tinted {
    padding-block: var(--space-3);
  }

  .warning {
    background: var(--caution-soft);
  }

  .error {
    background: var(--wrong-soft);
  }
</style>
