<script lang="ts">
  import type { PickedFile } from '../../../services/files.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { fetchSample, SAMPLES } from '../../../state/evaluate/samples.ts';
  import { labState } from '../../../state/learn/lab.svelte.ts';
  import { addToLibrary } from '../../../state/library/add-to-library.ts';
  import { libraryActions } from '../../../state/library/library-actions.svelte.ts';
  import { library } from '../../../state/library/library.svelte.ts';
  import { fileOptions } from '../../file-labels.ts';
  import { viewChoice } from '../../view-options.ts';
  import DownloadButton from '../../widgets/DownloadButton.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import Select from '../../widgets/Select.svelte';
  import Tabs from '../../widgets/Tabs.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';
  import HandoutDialog from '../HandoutDialog.svelte';
  import LabClass from './LabClass.svelte';
  import LabSheet from './LabSheet.svelte';

  const FILES = [
    { role: 'gold', label: 'Gold', none: 'Choose from the library' },
    { role: 'training', label: 'Training file', none: 'None' },
  ] as const;

  const lab = $derived(labState.current);
  const tabs = $derived(viewChoice(route, 'tab', { answers: 'Your answers', class: 'The class’s answers' }));
  const options = $derived(fileOptions(library.files.filter(({ role }) => role === 'gold')));
  let handingOut = $state(false);

  $effect(() => labState.prepare());

  async function pick(role: 'gold' | 'training', files: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
    const [ref] = await addToLibrary(files, role);
    if (ref) labState.choose({ [role]: ref.file });
  }

  const trySample = (): Promise<void> => pick('gold', fetchSample({ ...SAMPLES.english, systems: [] }));
</script>

<header>
  <h1>Lab: two baselines on a treebank</h1>
  <p class="note">Four steps, in about an hour. Your answers are kept on this device.</p>
</header>

{#if !labState.isFixed}
  <div class="columns screen-only">
    {#each FILES as { role, label, none } (role)}
      <div class="row">
        <Select
          {label}
          {none}
          {options}
          value={labState.files?.[role]?.file ?? ''}
          onchange={(id) => labState.choose({ [role]: id })}
        />
        <FileButton label="Add a {role} file" look="link" onfiles={(files) => pick(role, files)} />
      </div>
    {/each}
  </div>
  <TaskStatus task={libraryActions.task} />
{/if}

{#if lab}
  <Tabs label="Lab" {...tabs}>
    {#snippet actions()}
      {#if !labState.isFixed}<DownloadButton text="Make a handout" onclick={() => (handingOut = true)} />{/if}
    {/snippet}
    {#if tabs.value === 'class'}<LabClass {lab} />{:else}<LabSheet {lab} />{/if}
  </Tabs>
  {#if handingOut}<HandoutDialog {lab} onclose={() => (handingOut = false)} />{/if}
{:else if labState.isFixed || labState.files}
  <TaskStatus task={labState.preparing} />
  {#if !labState.preparing.progress}
    <p><button class="button" onclick={() => labState.prepare()}>Try again</button></p>
  {/if}
{:else}
  <p class="panel">
    Choose a treebank as gold, or <button class="link" onclick={trySample}>use the English sample</button>.
    Without a training file, each half of the gold is tagged by what the other half teaches.
  </p>
{/if}
