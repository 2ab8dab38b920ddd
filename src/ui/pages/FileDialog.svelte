<script lang="ts">
  import type { FileRef } from '../../engine/experiment/setup.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileCache } from '../../state/library/file-cache.ts';
  import { fileTools } from '../../state/library/file-tools.ts';
  import ReadingForm from '../views/files/ReadingForm.svelte';
  import SaveAs from '../views/files/SaveAs.svelte';
  import Awaited from '../widgets/Awaited.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  let { file, onclose }: { file: FileRef; onclose: () => void } = $props();

  function apply(changed: FileRef): void {
    workspace.changeFile(file, changed);
    onclose();
  }
</script>

<Dialog title={file.name} {onclose}>
  <Awaited load={() => fileTools.readOptionChoices(file)}>
    {#snippet children(choices)}<ReadingForm
        {file}
        {choices}
        detected={fileCache.record(file)?.format ?? null}
        onapply={apply}
      />{/snippet}
  </Awaited>
  <hr />
  <SaveAs convert={(to, context) => fileTools.convert(file, to, context)} />
</Dialog>
