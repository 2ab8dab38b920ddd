<script lang="ts">
  import type { ExportTable } from '../../engine/export/table.ts';
  import { getProvenance } from '../provenance.ts';
  import Awaited from './Awaited.svelte';
  import SaveButton from './SaveButton.svelte';

  let { of, table }: { of: string; table: () => ExportTable | Promise<ExportTable> } = $props();

  const provenance = getProvenance();
  let isOpen = $state(false);
</script>

<SaveButton text="Save table" {of} onclick={() => (isOpen = true)} />
{#if isOpen}
  <Awaited load={() => Promise.all([import('./TableExport.svelte'), table()])}>
    {#snippet children([{ default: TableExport }, made])}
      <TableExport
        tableFor={() => ({ ...made, notes: [...made.notes, ...provenance()] })}
        onclose={() => (isOpen = false)}
      />
    {/snippet}
  </Awaited>
{/if}
