<script lang="ts">
  import type { Task } from '../../../state/app/task.svelte.ts';
  import { DownloadFailure } from '../../../state/catalog/download-failure.ts';
  import TaskStatus from '../../widgets/TaskStatus.svelte';

  let { task, onretry }: { task: Task; onretry: () => void } = $props();
  const link = $derived(task.error instanceof DownloadFailure ? task.error.link : null);
</script>

<TaskStatus {task}>
  {#snippet actions()}
    <button class="button" onclick={onretry}>Try again</button>
    {#if link}<a href={link} target="_blank" rel="noreferrer">Fetch it by hand</a>{/if}
  {/snippet}
</TaskStatus>
