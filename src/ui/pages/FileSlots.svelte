<script lang="ts">
  import { withSwapped } from '../../engine/experiment/roles.ts';
  import type { FileRef } from '../../engine/experiment/setup.ts';
  import type { Role } from '../../engine/problems/notice.ts';
  import { unsaved } from '../../state/app/unsaved.svelte.ts';
  import { fileIntake } from '../../state/evaluate/add-files.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileCache } from '../../state/library/file-cache.ts';
  import { pickedText } from '../dropped-files.ts';
  import FileRow from '../views/files/FileRow.svelte';
  import FileSlot from '../views/files/FileSlot.svelte';
  import PasteDialog from '../views/files/PasteDialog.svelte';
  import Awaited from '../widgets/Awaited.svelte';

  interface Props {
    compact: boolean;
    onedit: (file: FileRef) => void;
    onbaseline: () => void;
  }

  let { compact, onedit, onbaseline }: Props = $props();
  let pasting = $state<Role | null>(null);
  const pasted = { gold: unsaved<string>('pasted gold'), system: unsaved<string>('pasted system') };
  let browsing = $state(false);

  const { gold, systems } = $derived(workspace.setup);

  function remove(file: FileRef): void {
    workspace.change((setup) => ({
      ...setup,
      gold: setup.gold === file ? null : setup.gold,
      systems: setup.systems.filter((each) => each !== file),
    }));
  }

  function makeGold(file: FileRef): void {
    workspace.change((setup) =>
      setup.systems.includes(file) ? withSwapped(setup, setup.systems.indexOf(file)) : setup,
    );
  }

  function paste(role: Role, text: string): void {
    pasting = pasted[role].value = null;
    fileIntake.add(pickedText(`Pasted ${role}`, text), role);
  }
</script>

<div class="columns">
  <FileSlot
    role="gold"
    filled={gold !== null}
    {compact}
    onfiles={(files) => fileIntake.add(files, 'gold')}
    onpaste={() => (pasting = 'gold')}
  >
    {#if gold}<FileRow
        file={gold}
        record={fileCache.record(gold)}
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
    onfiles={(files) => fileIntake.add(files, 'system')}
    onpaste={() => (pasting = 'system')}
  >
    {#each systems as file, i (i)}
      <FileRow
        {file}
        record={fileCache.record(file)}
        onremove={() => remove(file)}
        onedit={() => onedit(file)}
        onswap={() => makeGold(file)}
      />
    {/each}
    {#snippet actions()}
      {#if compact}<button class="link" onclick={onbaseline}>Built-in baseline</button>{/if}
    {/snippet}
  </FileSlot>
</div>

{#if pasting}
  {const role = $derived(pasting)}
  <PasteDialog
    {role}
    bind:text={() => pasted[role].value ?? '', (text) => (pasted[role].value = text || null)}
    onsubmit={(text) => paste(role, text)}
    onclose={() => (pasting = null)}
  />
{/if}

{#if browsing}
  <Awaited load={() => import('./CatalogDialog.svelte')} stage="Opening the catalog">
    {#snippet children({ default: CatalogDialog })}<CatalogDialog
        onclose={() => (browsing = false)}
      />{/snippet}
  </Awaited>
{/if}
