<script lang="ts">
  import type { Role } from '../../engine/problems/notice.ts';
  import { withSwapped } from '../../engine/roles.ts';
  import type { Slot } from '../../engine/setup.ts';
  import { shelf } from '../../state/file-shelf.ts';
  import { offering } from '../../state/offering.svelte.ts';
  import { workspace } from '../../state/workspace.svelte.ts';
  import { offeredText } from '../dropped-files.ts';
  import FileRow from '../views/files/FileRow.svelte';
  import FileSlot from '../views/files/FileSlot.svelte';
  import PasteDialog from '../views/files/PasteDialog.svelte';
  import Awaited from '../widgets/Awaited.svelte';

  interface Props {
    compact: boolean;
    onedit: (slot: Slot) => void;
    onbaseline: () => void;
  }

  let { compact, onedit, onbaseline }: Props = $props();
  let pasting = $state<Role | null>(null);
  let browsing = $state(false);

  const { gold, systems } = $derived(workspace.setup);

  function remove(slot: Slot): void {
    workspace.change((setup) => ({
      ...setup,
      gold: setup.gold === slot ? null : setup.gold,
      systems: setup.systems.filter((each) => each !== slot),
    }));
  }

  function makeGold(slot: Slot): void {
    workspace.change((setup) =>
      setup.systems.includes(slot) ? withSwapped(setup, setup.systems.indexOf(slot)) : setup,
    );
  }

  function paste(role: Role, text: string): void {
    pasting = null;
    offering.add(offeredText(`Pasted ${role}`, text), role);
  }
</script>

<div class="columns">
  <FileSlot
    role="gold"
    filled={gold !== null}
    {compact}
    onfiles={(files) => offering.add(files, 'gold')}
    onpaste={() => (pasting = 'gold')}
  >
    {#if gold}<FileRow
        slot={gold}
        record={shelf.get(gold).record}
        onremove={() => remove(gold)}
        onedit={() => onedit(gold)}
      />{/if}
    {#snippet actions()}
      <button class="link" onclick={() => (browsing = true)}>Public treebank</button>
      {#if compact}<button class="link" onclick={() => workspace.clear()}>Start over</button>{/if}
    {/snippet}
  </FileSlot>
  <FileSlot
    role="system"
    filled={systems.length > 0}
    {compact}
    onfiles={(files) => offering.add(files, 'system')}
    onpaste={() => (pasting = 'system')}
  >
    {#each systems as slot, i (i)}
      <FileRow
        {slot}
        record={shelf.get(slot).record}
        onremove={() => remove(slot)}
        onedit={() => onedit(slot)}
        onswap={() => makeGold(slot)}
      />
    {/each}
    {#snippet actions()}
      {#if compact}<button class="link" onclick={onbaseline}>Built-in baseline</button>{/if}
    {/snippet}
  </FileSlot>
</div>

{#if pasting}
  {const role = $derived(pasting)}
  <PasteDialog {role} onsubmit={(text) => paste(role, text)} onclose={() => (pasting = null)} />
{/if}

{#if browsing}
  <Awaited load={() => import('./CatalogDialog.svelte')} stage="Opening the catalog">
    {#snippet children({ default: CatalogDialog })}<CatalogDialog
        onclose={() => (browsing = false)}
      />{/snippet}
  </Awaited>
{/if}
