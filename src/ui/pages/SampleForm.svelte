<!-- @component Makes a random sample of a gold file the first page's gold. -->
<script lang="ts">
  import { SAMPLING_LIMITS } from '../../engine/experiment/bootstrap.ts';
  import { EMPTY_SETUP, type FileRef } from '../../engine/experiment/setup.ts';
  import { Task } from '../../state/app/task.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileCache } from '../../state/library/file-cache.ts';
  import TaskStatus from '../widgets/TaskStatus.svelte';
  import TextField from '../widgets/TextField.svelte';

  let { gold, ontaken }: { gold: FileRef; ontaken?: () => void } = $props();

  const task = new Task();
  let size = $state(50);
  let seed = $state(1);

  async function onsubmit(): Promise<void> {
    const file = await task.run('Sampling', async ({ api, load }) =>
      api().sample(await load(gold), size, seed),
    );
    if (!file) return;
    workspace.scoring.previous = null;
    workspace.change(() => ({ ...EMPTY_SETUP, gold: fileCache.add(file) }));
    ontaken?.();
  }
</script>

<form class="row" {onsubmit}>
  <TextField label="Sentences" look="beside" type="number" required min={1} bind:value={size} />
  <TextField label="Seed" look="beside" type="number" required {...SAMPLING_LIMITS.seed} bind:value={seed} />
  <button class="button">Make it the gold</button>
</form>
<TaskStatus {task} />
