<script lang="ts">
  import { withOutputs } from '../../engine/experiment/roles.ts';
  import { EMPTY_SETUP, withGolds } from '../../engine/experiment/setup.ts';
  import { isTokenizerFormat } from '../../engine/input/tokenizer-files.ts';
  import { fileRefOf, type FileRecord } from '../../engine/library/records.ts';
  import { counted, fileSize } from '../../engine/primitives/numbers.ts';
  import { ROLES, type Role } from '../../engine/problems/notice.ts';
  import type { PickedFile } from '../../services/files.ts';
  import { openOwnFiles } from '../../state/app/own-files.ts';
  import { hrefOf, route } from '../../state/app/route.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { addToLibrary } from '../../state/library/add-to-library.ts';
  import { countStoredFiles, libraryActions } from '../../state/library/library-actions.svelte.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { space } from '../../state/library/space.svelte.ts';
  import { download } from '../download.ts';
  import { fileLabels } from '../file-labels.ts';
  import DropAnywhere from '../views/files/DropAnywhere.svelte';
  import FileStatistics from '../views/library/FileStatistics.svelte';
  import Banner from '../widgets/Banner.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import NamedItem from '../widgets/NamedItem.svelte';
  import Section from '../widgets/Section.svelte';
  import ShortList from '../widgets/ShortList.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';
  import ExperimentItem from './ExperimentItem.svelte';
  import HandoutDialog from './HandoutDialog.svelte';
  import Notifications from './Notifications.svelte';
  import SaveAs from './SaveAs.svelte';
  import StorageSummary from './StorageSummary.svelte';

  let browsing = $state(false);
  let handingOut = $state(false);
  const label = $derived(fileLabels(library.files));
  const detailed = $derived(library.files.find(({ id }) => id === route.get('file')));

  function use(file: FileRecord, role: Role): void {
    route.go('/');
    workspace.change((setup) =>
      role === 'gold'
        ? withGolds(setup.gold ? EMPTY_SETUP : setup, [fileRefOf(file)])
        : withOutputs(setup, [fileRefOf(file)]),
    );
  }

  async function backUp(): Promise<void> {
    const backup = await libraryActions.backUp();
    if (backup) download(`goldlens-backup-${new Date().toLocaleDateString('sv')}.zip`, backup);
  }

  /** A pack or a leaderboard opens too. Whatever else was chosen gets a message. */
  async function restoreBackup(files: PickedFile[]): Promise<void> {
    const others = await openOwnFiles(files);
    if (others.length > 0) await libraryActions.restore(others);
  }

  /** Runs again whenever the stored files change. */
  function keepCurrent(): void {
    void [library.files, detailed];
    queueMicrotask(() => void Promise.all([space.refresh(), countStoredFiles()]));
  }
</script>

<DropAnywhere hint="Drop to store as gold" onfiles={(files) => addToLibrary(files)} />

<div class="row spread" {@attach keepCurrent}>
  <h1>Library</h1>
  <div class="row">
    <button class="button" onclick={() => (handingOut = true)}>Make a handout</button>
    <button class="button" onclick={backUp}>Back up</button>
    <FileButton label="Restore a backup" accept=".zip" onfiles={restoreBackup} />
  </div>
</div>

{#if library.unreadable && !library.unsaved}<Banner tone="warning">
    {library.unreadable} Scoring still works.
  </Banner>{/if}
<div class="messages stack tight">
  <TaskStatus task={libraryActions.task} />
  <Notifications />
</div>

{#if library.ready}
  <Section title="Experiments">
    <ShortList
      label="Experiments"
      items={library.runs.toReversed()}
      empty="Each evaluation is kept here. There is none yet."
    >
      {#snippet item(saved)}<ExperimentItem {saved} />{/snippet}
    </ShortList>
  </Section>

  <Section title="Files" note="A system’s output that you drop on the first page finds its gold here.">
    {#snippet controls()}
      <a class="button" href={hrefOf('/agreement')}>Measure agreement</a>
      <button class="button" onclick={() => (browsing = true)}>Public treebank</button>
      <FileButton label="Add gold" multiple onfiles={(files) => addToLibrary(files)} />
    {/snippet}
    <ShortList label="Files" items={library.files.toReversed()} empty="No files are stored yet.">
      {#snippet item(file)}
        <NamedItem
          name={label(file)}
          editable={file.name}
          href={hrefOf('/library', { file: file.id })}
          onrename={(name) => libraryActions.renameFile(file, name)}
          ondelete={() => libraryActions.delete('files', file.id, label(file))}
        >
          {#if library.isUnsaved(file.id)}<span class="badge error">not saved</span>{/if}
          <span class={['badge', { warning: file.role === 'gold' }]}>{file.role}</span>
          {file.format ?? 'Unknown format'} · {fileSize(file.size)}
          {#if file.statistics}
            · {counted(file.statistics.sentences, 'sentence')} · {counted(file.statistics.words, 'word')}
          {:else if file.statistics === null && !isTokenizerFormat(file.format)}
            · cannot be read as it is
          {/if}
          {#snippet actions()}
            {#each ROLES.filter((role) => role !== 'gold' || !isTokenizerFormat(file.format)) as role (role)}
              <button class="button" onclick={() => use(file, role)}>Use as {role}</button>
            {/each}
          {/snippet}
        </NamedItem>
      {/snippet}
    </ShortList>
  </Section>

  <StorageSummary />
{/if}

{#if browsing}
  <Lazy load={() => import('./CatalogDialog.svelte')} onclose={() => (browsing = false)} />
{/if}

{#if handingOut}<HandoutDialog onclose={() => (handingOut = false)} />{/if}
{#if detailed}
  <Dialog title={detailed.name} onclose={() => route.go('/library')}>
    <FileStatistics file={detailed} view={route} />
    {#if !isTokenizerFormat(detailed.format)}<SaveAs file={fileRefOf(detailed)} />{/if}
  </Dialog>
{/if}

<style>
  /* Undo stays in reach however far down the deleted item was. */
  .messages {
    position: sticky;
    z-index: 2;
    top: var(--space-2);
  }

  .messages:not(:has(> :global(*))) {
    display: none;
  }
</style>
