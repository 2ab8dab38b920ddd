<script lang="ts">
  import type { PickedFile } from '../../services/files.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { addToLibrary } from '../../state/library/add-to-library.ts';
  import { libraryActions } from '../../state/library/library-actions.svelte.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { fileOptions } from '../file-labels.ts';
  import FileButton from '../widgets/FileButton.svelte';
  import Select from '../widgets/Select.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';

  async function pick(files: PickedFile[]): Promise<void> {
    const [file] = await addToLibrary(files, 'training');
    if (file) route.set({ train: file.file });
  }
</script>

<div class="row">
  <Select
    label="Training file"
    none="Choose from the library"
    options={fileOptions(library.files)}
    value={route.get('train') ?? ''}
    onchange={(id) => route.set({ train: id || null })}
  />
  <FileButton label="From this device" onfiles={pick} />
</div>
<TaskStatus task={libraryActions.task} />
