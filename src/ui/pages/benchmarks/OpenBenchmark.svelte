<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { PickedFile } from '../../../services/files.ts';
  import { BenchmarkOpener } from '../../../state/benchmarks/opener.svelte.ts';
  import { pickedFiles } from '../../dropped-files.ts';
  import DropAnywhere from '../../views/files/DropAnywhere.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import OpenerStatus from './OpenerStatus.svelte';

  let { oncreated }: { oncreated: (id: string) => void } = $props();
  const opener = new BenchmarkOpener();
  let left = false;
  onDestroy(() => (left = true));

  async function open(files: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
    const id = await opener.open(() => files);
    if (id && !left) oncreated(id);
  }
</script>

<DropAnywhere hint="Drop a benchmark’s YAML and gold, a full pack or a leaderboard" onfiles={open} />

<Section
  title="From a file"
  note="A YAML file, alone or with its gold files; a full pack; or a leaderboard.json. You can also drop them on this page."
>
  <div class="row">
    <FileButton label="Open a benchmark" multiple onfiles={(files) => open(pickedFiles(files))} />
    <FileButton label="Open a folder" folder onfiles={(files) => open(pickedFiles(files))} />
  </div>
  <OpenerStatus {opener} />
</Section>
