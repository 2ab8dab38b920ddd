<script lang="ts">
  import { withSlotReplaced } from '../../engine/roles.ts';
  import type { Slot } from '../../engine/setup.ts';
  import { shelf } from '../../state/file-shelf.ts';
  import { fileTools } from '../../state/file-tools.ts';
  import { workspace } from '../../state/workspace.svelte.ts';
  import ReadingForm from '../views/files/ReadingForm.svelte';
  import SaveAs from '../views/files/SaveAs.svelte';
  import Awaited from '../widgets/Awaited.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  let { slot, onclose }: { slot: Slot; onclose: () => void } = $props();

  function apply(changed: Slot): void {
    const old = slot;
    workspace.change((setup) => withSlotReplaced(setup, old, changed));
    onclose();
  }
</script>

<Dialog title={slot.name} {onclose}>
  <Awaited load={() => fileTools.readingChoices(slot)}>
    {#snippet children(choices)}<ReadingForm
        file={slot}
        {choices}
        detected={shelf.get(slot).record.format}
        onapply={apply}
      />{/snippet}
  </Awaited>
  <hr />
  <SaveAs convert={(to) => fileTools.convert(slot, to)} oncancel={fileTools.cancel} />
</Dialog>
