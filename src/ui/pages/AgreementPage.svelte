<script lang="ts">
  import { onDestroy } from 'svelte';
  import { distinctNames } from '../../engine/experiment/path-names.ts';
  import type { FileRef } from '../../engine/experiment/setup.ts';
  import { fileRefOf } from '../../engine/library/records.ts';
  import type { PickedFile } from '../../services/files.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { Task } from '../../state/app/task.svelte.ts';
  import { addToLibrary } from '../../state/library/add-to-library.ts';
  import { fileTools } from '../../state/library/file-tools.ts';
  import { libraryActions } from '../../state/library/library-actions.svelte.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { fileLabels, fileOptions } from '../file-labels.ts';
  import { setProvenance } from '../provenance.ts';
  import AgreementView from '../views/agreement/AgreementView.svelte';
  import DropAnywhere from '../views/files/DropAnywhere.svelte';
  import Awaited from '../widgets/Awaited.svelte';
  import Banner from '../widgets/Banner.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import IconButton from '../widgets/IconButton.svelte';
  import Section from '../widgets/Section.svelte';
  import Select from '../widgets/Select.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';
  import Examples, { onopen } from './Examples.svelte';

  const task = new Task();
  const ids = $derived([...new Set(route.get('files')?.split(','))]);
  const label = $derived(fileLabels(library.files));
  /** As a string, so that a change elsewhere in the library does not measure again. */
  const chosen = $derived(
    JSON.stringify(ids.flatMap((id) => library.files.filter((file) => file.id === id).map(fileRefOf))),
  );
  const files: FileRef[] = $derived(JSON.parse(chosen));
  const unused = $derived(library.files.filter(({ id }) => !files.some(({ file }) => file === id)));
  const names = $derived(distinctNames(files.map(({ name }) => name)));
  const ask = $derived(fileTools.askAboutAgreement(files, task));

  const oncancel = (): void => task.cancel();
  const choose = (next: string[]): void => route.go('/agreement', { files: next.join() || null });
  const add = (more: string[]): void => choose([...new Set([...ids, ...more])]);
  const store = async (picked: PickedFile[] | Promise<PickedFile[]>): Promise<void> =>
    add((await addToLibrary(picked, 'annotation')).map(({ file }) => file));

  onDestroy(oncancel);
  setProvenance(() => [`Agreement between ${names.join(', ')}`]);
</script>

<DropAnywhere hint="Drop the annotations" onfiles={store} />
<h1>Agreement between annotators</h1>
<Section
  title="Annotations"
  note="Two or more files of one text, none of which is gold. Only the sentences that all of them have are counted, in any order."
>
  {#snippet controls()}
    <Select
      label="Add from the library"
      look="unseen"
      none="Add from the library"
      options={fileOptions(unused)}
      onchange={(id) => add([id])}
    />
    <FileButton label="Add files" multiple onfiles={store} />
  {/snippet}
  <TaskStatus task={libraryActions.task} />
  <ul class="plain-list row" aria-label="Annotations">
    {#each files as { file, name }, i (file)}
      <li class="field">
        <bdi title={label({ id: file, name })}>{names[i]}</bdi>
        <IconButton
          icon="close"
          label="Leave out {names[i]}"
          onclick={() => choose(ids.filter((id) => id !== file))}
        />
      </li>
    {/each}
  </ul>
  {#if library.ready && files.length < 2}
    <p>
      Add {files.length === 0
        ? 'at least two files'
        : 'another file. Files with the very same content count as one'}.
    </p>
  {/if}
</Section>
{#if files.length > 1}
  <Awaited load={() => fileTools.agreement(files, task.context)} stage="Comparing the annotations" {oncancel}>
    {#snippet children({ report: agreement, warnings })}
      {#each warnings as warning, i (i)}<Banner tone="warning">{warning}</Banner>{/each}
      <AgreementView {agreement} {ask} view={route} {onopen} />
      <Examples {ask} {names} {oncancel} />
    {/snippet}
  </Awaited>
{/if}
