<script lang="ts">
  import type { FileRef } from '../../engine/experiment/setup.ts';
  import type { WriterId } from '../../services/import/file-tools.ts';
  import { fileTools } from '../../state/library/file-tools.ts';
  import DownloadButton from '../widgets/DownloadButton.svelte';
  import { listed } from '../widgets/options.ts';
  import ConversionStatus, { Conversion } from '../views/files/ConversionStatus.svelte';

  let { file }: { file: FileRef } = $props();
  const conversion = new Conversion();

  const TARGETS = listed<WriterId>({ text: 'Raw text', conllu: 'CoNLL-U', conllx: 'CoNLL-X' });
</script>

<hr />
<h3>Save as</h3>
<div class="row">
  {#each TARGETS as [id, name] (id)}
    <DownloadButton
      text={name}
      onclick={() => conversion.save((context) => fileTools.convert(file, id, context))}
    />
  {/each}
</div>
<p class="note">
  Raw text is what to run your own system on: it gives away neither token nor sentence boundaries.
</p>
<ConversionStatus {conversion} />
