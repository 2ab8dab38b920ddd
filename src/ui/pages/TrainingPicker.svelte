<script lang="ts">
  import { route } from '../../state/app/route.svelte.ts';
  import { addGoldFiles } from '../../state/library/add-gold.ts';
  import { libraryActions } from '../../state/library/library-actions.svelte.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { pickedFiles } from '../dropped-files.ts';
  import FileOptions from '../views/files/FileOptions.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';

  async function pick(files: File[]): Promise<void> {
    const [file] = await addGoldFiles(pickedFiles(files));
    if (file) route.set({ train: file.file });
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
      <FileOptions files={library.files} />
    </select>
  </label>
  <FileButton label="From this device" onfiles={pick} />
</div>
<TaskStatus task={libraryActions.task} />
