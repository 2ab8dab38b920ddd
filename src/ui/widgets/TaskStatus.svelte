<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Task } from '../../state/app/task.svelte.ts';
  import Banner from './Banner.svelte';
  import Working from './Working.svelte';

  /** `actions` are offered beside an error. */
  let { task, actions, oncancel }: { task: Task; actions?: Snippet; oncancel?: () => void } = $props();
</script>

{#if task.progress}
  <Working progress={task.progress} oncancel={oncancel ?? (() => task.cancel())} />
{:else if task.error}
  <Banner tone="error" {actions}>{task.error.message}</Banner>
{/if}
