<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Config } from '../../../engine/benchmark/model.ts';
  import type { PickedFile } from '../../../services/files.ts';
  import FileButton from '../../widgets/FileButton.svelte';
  import DropAnywhere from '../files/DropAnywhere.svelte';

  interface Props {
    config: Config;
    onfiles: (files: PickedFile[] | Promise<PickedFile[]>) => void;
    /** More to say about the layout. */
    children?: Snippet;
  }

  let { config, onfiles, children }: Props = $props();

  const [{ id, datasets }] = $derived(config.tagsets);
</script>

<DropAnywhere hint="Drop a submission: a zip, a folder or its files" {onfiles} />
<p class="note">
  One file for each data set, in any readable format: <code>{id}/{datasets[0].id}/test.conllu</code>, or just
  <code>{datasets[0].id}.conllu</code>. {@render children?.()}
</p>
<div class="row">
  <FileButton label="Choose a zip or files" multiple {onfiles} />
  <FileButton label="Choose a folder" folder {onfiles} />
</div>
