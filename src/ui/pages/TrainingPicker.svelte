<script lang="ts">
  import { librarian } from '../../state/librarian.svelte.ts';
  import { library } from '../../state/library.svelte.ts';
  import { route } from '../../state/route.svelte.ts';
  import { offeredFiles } from '../dropped-files.ts';
  import FileButton from '../widgets/FileButton.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';

  async function pick(files: File[]): Promise<void> {
    const [slot] = await librarian.addGoldFiles(offeredFiles(files));
    if (slot) route.set({ train: slot.file });
  }
</script>

<div class="row">
  <label class="field">
    Training file
    <select
      value={route.get('train') ?? ''}
      onchange={(event) => route.set({ train: event.currentTarget.value || null })}
    >
      <option value="">Choose from the library</option>
      {#each library.files as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <FileButton label="From this device" onfiles={pick} />
</div>
<TaskStatus task={librarian.task} />
