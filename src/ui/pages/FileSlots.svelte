<script lang="ts">
  import { experimentOf } from '../../engine/experiment/experiment.ts';
  import { folderOf } from '../../engine/experiment/path-names.ts';
  import { fileRefsOf } from '../../engine/experiment/setup.ts';
  import { withoutRepeats } from '../../engine/experiment/tokenizers.ts';
  import { groupBy } from '../../engine/primitives/group-by.ts';
  import { counted } from '../../engine/primitives/numbers.ts';
  import { type Role, ROLES } from '../../engine/problems/notice.ts';
  import { sum } from '../../engine/scoring/metrics/scores.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { unsaved } from '../../state/app/unsaved.svelte.ts';
  import { fileIntake } from '../../state/evaluate/add-files.svelte.ts';
  import { openPanel } from '../../state/evaluate/address.ts';
  import { dialogs } from '../../state/evaluate/dialogs.svelte.ts';
  import { asOneCorpus } from '../../state/evaluate/join-parts.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { pickedText } from '../dropped-files.ts';
  import Dialog from '../widgets/Dialog.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import Menu from '../widgets/Menu.svelte';
  import FileSlot from './FileSlot.svelte';

  /** `compact` sums the files up in a line. They then fold away if they are many, or one output's result is open. */
  let { compact }: { compact: boolean } = $props();
  let pasting = $state<Role | null>(null);
  const pasted = { gold: unsaved<string>('pasted gold'), system: unsaved<string>('pasted system') };
  let isOpen = $state(false);

  const FEW_FILES = 5;
  const { setup } = $derived(workspace);
  const { datasets, systems } = $derived(experimentOf(setup));
  const runs = $derived(sum(systems.map((system) => system.runs.length)));
  const count = $derived(fileRefsOf(withoutRepeats(setup)).length);
  const folds = $derived(systems.length > 0 && count > (route.get('system') && !openPanel() ? 2 : FEW_FILES));
  const guessed = $derived(
    groupBy(
      datasets.flatMap(({ gold }) => (gold.isGuess ? gold.name : [])),
      (name) => folderOf(name) || name,
    ).map(([name, other]) => (other ? folderOf(name) : name)),
  );

  function paste(role: Role, text: string): void {
    pasting = pasted[role].value = null;
    fileIntake.add(pickedText(`Pasted ${role}`, text), role);
  }
</script>

{#snippet opener(dialog: typeof dialogs.open, text: string)}
  <button class="link" onclick={() => (dialogs.open = dialog)}>{text}</button>
{/snippet}

{#snippet otherSources(role: Role, paste = 'Paste', folder = 'Folder')}
  <button class="link" onclick={() => (pasting = role)}>{paste}</button>
  <FileButton label={folder} look="link" folder onfiles={(files) => fileIntake.add(files, role)} />
  {#if role === 'gold'}
    {#if setup.gold}<FileButton
        label="Add a data set"
        look="link"
        multiple
        onfiles={(files) => fileIntake.add(files, 'gold', true)}
      />{/if}
    {@render opener('catalog', 'Public treebank')}
  {:else}
    {@render opener('model', 'Tokenizer by name')}
  {/if}
{/snippet}

{#if compact}
  <div class="row spread">
    <p>
      {#if systems.length === 0}<strong>No output is paired with a gold file.</strong>
      {:else if count === 2}<strong><bdi>{systems[0].name}</bdi></strong> on
        <strong><bdi>{datasets[0].name}</bdi></strong>
      {:else}
        <strong>{counted(systems.length, 'system')}</strong>{runs > systems.length
          ? ` in ${counted(runs, 'run')}`
          : ''} on
        <strong>
          <bdi>{datasets.length > 1 ? counted(datasets.length, 'data set') : datasets[0].gold.name}</bdi>
        </strong>
        {#if datasets.length > 1 && guessed.length > 0}<span class="note">
            with <bdi>{guessed.length > 3 ? counted(guessed.length, 'file') : guessed.join(', ')}</bdi> taken as
            gold
          </span>{/if}
      {/if}
    </p>
    <div class="row tight screen-only">
      {#if folds}<button class="button quiet" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
          {isOpen ? 'Hide' : 'Show'} the files
        </button>{/if}
      <button class="button quiet" onclick={() => workspace.clear()}>Start over</button>
      <Menu label="More">
        {@render opener('tool', 'Get output from my tool')}
        {@render otherSources('system', 'Paste an output', 'Outputs from a folder')}
        {@render opener('baseline', 'Built-in baseline')}
        <hr />
        {@render otherSources('gold', 'Paste gold', 'Gold from a folder')}
        {#if count > 2 || systems.length === 0}
          <hr />
          {@render opener('pairing', 'Correct the pairing')}
        {/if}
        {#if datasets.length > 1 && systems.length > 0}
          <button class="link" onclick={() => workspace.change(asOneCorpus)}>Take as one corpus</button>
        {/if}
      </Menu>
    </div>
  </div>
{/if}
<div hidden={folds && !isOpen}>
  <div class="columns">
    {#each ROLES as role (role)}<FileSlot {role} {compact}>{@render otherSources(role)}</FileSlot>{/each}
  </div>
</div>

{#if pasting}
  {const role = $derived(pasting)}
  {const text = $derived(pasted[role].value ?? '')}
  <Dialog
    title={role === 'gold' ? 'Paste the gold annotation' : 'Paste a system’s output'}
    onclose={() => (pasting = null)}
  >
    <!-- svelte-ignore a11y_autofocus -->
    <textarea
      class="code"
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
