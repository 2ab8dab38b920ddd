<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { PickedFile } from '../../../services/files.ts';
  import { openOwnFiles } from '../../../state/app/own-files.ts';
  import { fileOpener } from '../../../state/benchmarks/opener.svelte.ts';
  import DropAnywhere from '../../views/files/DropAnywhere.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import OpenerStatus from './OpenerStatus.svelte';

  onDestroy(() => fileOpener.clear());

  async function open(dropped: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
    const files = await openOwnFiles(dropped);
    if (files.length > 0) await fileOpener.open(() => files);
  }
</script>

<DropAnywhere hint="Drop a benchmark’s YAML and gold, a pack or a leaderboard" onfiles={open} />

<Section
  title="From a file"
  note="A YAML file, alone or with its gold files; a full pack or a participant pack; or a leaderboard.json. You can also drop them on this page."
>
  <div class="row">
    <FileButton label="Open a benchmark" multiple onfiles={open} />
    <FileButton label="Open a folder" folder onfiles={open} />
  </div>
  <OpenerStatus opener={fileOpener} />
</Section>
