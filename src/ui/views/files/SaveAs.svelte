<script lang="ts">
  import type { ConvertedFile, WriterId } from '../../../services/import/file-tools.ts';
  import type { TaskContext } from '../../../services/task-context.ts';
  import DownloadButton from '../../widgets/DownloadButton.svelte';
  import { listed } from '../../widgets/options.ts';
  import ConversionStatus, { Conversion } from './ConversionStatus.svelte';

  let { convert }: { convert: (to: WriterId, context: TaskContext) => Promise<ConvertedFile> } = $props();
  const conversion = new Conversion();

  const TARGETS = listed<WriterId>({ text: 'Raw text', conllu: 'CoNLL-U', conllx: 'CoNLL-X' });
</script>

<h3>Save as</h3>
<div class="row">
  {#each TARGETS as [id, name] (id)}
    <DownloadButton text={name} onclick={() => conversion.save((context) => convert(id, context))} />
  {/each}
</div>
<p class="note">
  Raw text is what to run your own system on: it gives away neither token nor sentence boundaries.
</p>
<ConversionStatus {conversion} />
