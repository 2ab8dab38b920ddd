<script lang="ts">
  import type { Ask } from '../../services/scoring/queries.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { Task } from '../../state/app/task.svelte.ts';
  import TaskStatus from '../widgets/TaskStatus.svelte';

  let { ask, sentence }: { ask: Ask; sentence: number } = $props();
  const task = new Task();

  async function open(): Promise<void> {
    const options = await task.run('Opening', async () => {
      const example = await ask('exampleOf', sentence);
      const e = (await import('../../engine/playground/link.ts')).encodeLink(example);
      return { e, ...(example.gold[0]?.words[0].spans && { layers: 'spans', formula: 'Spans' }) };
    });
    if (options) route.go('/learn/playground', options);
  }
</script>

<p class="note"><button class="link small" onclick={open}>Open in the playground</button></p>
<TaskStatus {task} />
