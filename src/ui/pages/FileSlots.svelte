<script lang="ts">
  import { withoutFiles, withSwapped } from '../../engine/experiment/roles.ts';
  import { type FileRef, goldsOf } from '../../engine/experiment/setup.ts';
  import { isSameFile, withoutRepeats } from '../../engine/experiment/tokenizers.ts';
  import { integer } from '../../engine/primitives/numbers.ts';
  import { type Role, ROLES } from '../../engine/problems/notice.ts';
  import { unsaved } from '../../state/app/unsaved.svelte.ts';
  import { fileIntake } from '../../state/evaluate/add-files.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileCache } from '../../state/library/file-cache.ts';
  import { pickedText } from '../dropped-files.ts';
  import FileRow from '../views/files/FileRow.svelte';
  import FileSlot from '../views/files/FileSlot.svelte';
  import Awaited from '../widgets/Awaited.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import FileList from './FileList.svelte';

  interface Props {
    compact: boolean;
    onedit: (file: FileRef) => void;
    onbaseline: () => void;
    onpairing: () => void;
    ontool: () => void;
  }

  let { compact, onedit, onbaseline, onpairing, ontool }: Props = $props();
  let pasting = $state<Role | null>(null);
  const pasted = { gold: unsaved<string>('pasted gold'), system: unsaved<string>('pasted system') };
  let browsing = $state(false);
  let fetching = $state(false);

  const { gold, systems } = $derived(withoutRepeats(workspace.setup));
  const golds = $derived(goldsOf(workspace.setup));
  let limit = $state(12);

  function remove(file: FileRef): void {
    workspace.change((setup) => withoutFiles(setup, (ref) => isSameFile(ref, file)));
  }

  function makeGold(file: FileRef): void {
    workspace.change((setup) => (setup.systems.includes(file) ? withSwapped(setup, file) : setup));
  }

  function paste(role: Role, text: string): void {
    pasting = pasted[role].value = null;
    fileIntake.add(pickedText(`Pasted ${role}`, text), role);
  }
</script>

{#snippet rows(files: FileRef[], canSwap: boolean)}
  {#each files.slice(0, limit) as file, i (i)}
    <FileRow
      {file}
      record={fileCache.record(file)}
      onremove={() => remove(file)}
      onedit={() => onedit(file)}
      onswap={canSwap && !file.isTokenizer ? () => makeGold(file) : undefined}
    />
  {/each}
  {#if files.length > limit}<li>
      <button class="link" onclick={() => (limit += 100)}>
        Show more ({integer(files.length - limit)} left)
      </button>
    </li>{/if}
{/snippet}

{#snippet otherSources(role: Role, paste = 'Paste', folder = 'Folder')}
  <button class="link" onclick={() => (pasting = role)}>{paste}</button>
  <FileButton label={folder} look="link" folder onfiles={(files) => fileIntake.add(files, role)} />
  {#if role === 'gold'}
    {#if gold}<FileButton
        label="Add a data set"
        look="link"
        multiple
        onfiles={(files) => fileIntake.add(files, 'gold', true)}
      />{/if}
    <button class="link" onclick={() => (browsing = true)}>Public treebank</button>
  {:else}
    <button class="link" onclick={() => (fetching = true)}>Tokenizer by name</button>
  {/if}
{/snippet}

<FileList setup={workspace.setup} {onpairing}>
  {#snippet actions()}
    <button class="link" onclick={ontool}>Get output from my tool</button>
    {@render otherSources('system', 'Paste an output', 'Outputs from a folder')}
    <button class="link" onclick={onbaseline}>Built-in baseline</button>
    <hr />
    {@render otherSources('gold', 'Paste gold', 'Gold from a folder')}
  {/snippet}
  <div class="columns">
    {#each ROLES as role (role)}
      {const files = $derived(role === 'gold' ? golds : systems)}
      <FileSlot {role} filled={files.length > 0} {compact} onfiles={(picked) => fileIntake.add(picked, role)}>
        {@render rows(files, role === 'system')}
        {#snippet actions()}{#if !compact}{@render otherSources(role)}{/if}{/snippet}
      </FileSlot>
    {/each}
  </div>
</FileList>

{#if pasting}
  {const role = $derived(pasting)}
  {const text = $derived(pasted[role].value ?? '')}
  <Dialog
    title={role === 'gold' ? 'Paste the gold annotation' : 'Paste a system’s output'}
    onclose={() => (pasting = null)}
  >
    <!-- svelte-ignore a11y_autofocus -->
    <textarea
      aria-label="Text"
      rows="14"
      wrap="off"
      spellcheck="false"
      autofocus
      bind:value={() => text, (typed) => (pasted[role].value = typed || null)}></textarea>
    <div class="row">
      <button class="button primary" disabled={text.trim() === ''} onclick={() => paste(role, text)}>
        Use this text
      </button>
    </div>
  </Dialog>
{/if}

{#if browsing}
  <Awaited load={() => import('./CatalogDialog.svelte')} stage="Opening the catalog">
    {#snippet children({ default: CatalogDialog })}<CatalogDialog
        onclose={() => (browsing = false)}
      />{/snippet}
  </Awaited>
{/if}

{#if fetching}<Lazy load={() => import('./ModelDialog.svelte')} onclose={() => (fetching = false)} />{/if}

<style>
  textarea {
    font-family: var(--font-code);
    resize: vertical;
  }
</style>
