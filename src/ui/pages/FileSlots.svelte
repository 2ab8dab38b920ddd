<script lang="ts">
  import { withoutFiles, withSwapped } from '../../engine/experiment/roles.ts';
  import { type FileRef, goldsOf } from '../../engine/experiment/setup.ts';
  import { integer } from '../../engine/primitives/numbers.ts';
  import type { Role } from '../../engine/problems/notice.ts';
  import { unsaved } from '../../state/app/unsaved.svelte.ts';
  import { fileIntake } from '../../state/evaluate/add-files.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileCache } from '../../state/library/file-cache.ts';
  import { pickedFiles, pickedText } from '../dropped-files.ts';
  import FileRow from '../views/files/FileRow.svelte';
  import FileSlot from '../views/files/FileSlot.svelte';
  import PasteDialog from '../views/files/PasteDialog.svelte';
  import Awaited from '../widgets/Awaited.svelte';
  import FileButton from '../widgets/FileButton.svelte';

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
  const golds = $derived(goldsOf(workspace.setup));
  let limit = $state(12);

  function remove(file: FileRef): void {
    workspace.change((setup) => withoutFiles(setup, (ref) => ref === file));
  }

  function makeGold(file: FileRef): void {
    workspace.change((setup) => (setup.systems.includes(file) ? withSwapped(setup, file) : setup));
  }

  function paste(role: Role, text: string): void {
    pasting = pasted[role].value = null;
    fileIntake.add(pickedText(`Pasted ${role}`, text), role);
  }
</script>

{#snippet more({ length }: FileRef[])}
  {#if length > limit}<li>
      <button class="link" onclick={() => (limit += 100)}>Show more ({integer(length - limit)} left)</button>
    </li>{/if}
{/snippet}

<div class="columns">
  <FileSlot
    role="gold"
    filled={gold !== null}
    {compact}
    onfiles={(files) => fileIntake.add(files, 'gold', false)}
    onpaste={() => (pasting = 'gold')}
  >
    {#each golds.slice(0, limit) as file, i (i)}
      <FileRow
        {file}
        record={fileCache.record(file)}
        onremove={() => remove(file)}
        onedit={() => onedit(file)}
      />
    {/each}
    {@render more(golds)}
    {#snippet actions()}
      {#if gold}<FileButton
          label="Add a data set"
          look="link"
          multiple
          onfiles={(files) => fileIntake.add(pickedFiles(files), 'gold', true)}
        />{/if}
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
    {#each systems.slice(0, limit) as file, i (i)}
      <FileRow
        {file}
        record={fileCache.record(file)}
        onremove={() => remove(file)}
        onedit={() => onedit(file)}
        onswap={() => makeGold(file)}
      />
    {/each}
    {@render more(systems)}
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
