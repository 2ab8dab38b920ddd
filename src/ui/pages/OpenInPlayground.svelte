<script lang="ts">
  import type { Ask } from '../../services/scoring/queries.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { Task } from '../../state/app/task.svelte.ts';
  import TaskStatus from '../widgets/TaskStatus.svelte';

  let { ask, sentence }: { ask: Ask; sentence: number } = $props();
  const task = new Task();

  async function open(): Promise<void> {
    const link = await task.run('Opening', async () =>
      (await import('../../engine/playground/link.ts')).encodeLink(await ask('exampleOf', sentence)),
    );
    if (link) route.go('/learn/playground', { e: link });
  }
</script>

<p class="note"><button class="link small" onclick={open}>Open in the playground</button></p>
<TaskStatus {task} />
