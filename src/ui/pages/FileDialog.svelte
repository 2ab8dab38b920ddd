<script lang="ts">
  import { type FileRef, goldFor, goldsOf } from '../../engine/experiment/setup.ts';
  import type { ReadOptions } from '../../engine/input/read-options.ts';
  import type { ReadingPreview } from '../../services/import/preview.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileCache } from '../../state/library/file-cache.ts';
  import { fileTools } from '../../state/library/file-tools.ts';
  import ReadingForm from '../views/files/ReadingForm.svelte';
  import SaveAs from '../views/files/SaveAs.svelte';
  import Awaited from '../widgets/Awaited.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  let { file, onclose }: { file: FileRef; onclose: () => void } = $props();

  function loadPreview(options: ReadOptions): Promise<ReadingPreview> {
    const { setup } = workspace;
    const ref = { file: file.file, name: file.name, extension: file.extension, ...options };
    return goldsOf(setup).includes(file)
      ? fileTools.preview(
          ref,
          'gold',
          setup.systems.find((output) => goldFor(setup, output) === file),
        )
      : fileTools.preview(ref, 'system', goldFor(setup, file));
  }

  function apply(name: string, options: ReadOptions): void {
    workspace.changeFile(file, name, options);
    onclose();
  }
</script>

<Dialog title={file.name} wide {onclose}>
  <Awaited load={() => fileTools.readOptionChoices(file)}>
    {#snippet children(choices)}<ReadingForm
        {file}
        {choices}
        detected={fileCache.record(file)?.format ?? null}
        {loadPreview}
        onapply={apply}
      />{/snippet}
  </Awaited>
  <hr />
  <SaveAs convert={(to, context) => fileTools.convert(file, to, context)} />
</Dialog>
