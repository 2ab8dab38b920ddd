<script lang="ts">
  import { withFiles } from '../../engine/experiment/roles.ts';
  import { EMPTY_SETUP } from '../../engine/experiment/setup.ts';
  import { fileRefOf, type FileRecord } from '../../engine/library/records.ts';
  import type { Role } from '../../engine/problems/notice.ts';
  import { hrefOf, route } from '../../state/app/route.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileTools } from '../../state/library/file-tools.ts';
  import { libraryActions } from '../../state/library/library-actions.svelte.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { space } from '../../state/library/space.svelte.ts';
  import { countStoredFiles } from '../../state/library/statistics.ts';
  import { download } from '../download.ts';
  import { pickedFiles } from '../dropped-files.ts';
  import DropAnywhere from '../views/files/DropAnywhere.svelte';
  import SaveAs from '../views/files/SaveAs.svelte';
  import FileItem from '../views/library/FileItem.svelte';
  import FileStatistics from '../views/library/FileStatistics.svelte';
  import RunItem from '../views/library/RunItem.svelte';
  import StorageSummary from '../views/library/StorageSummary.svelte';
  import Awaited from '../widgets/Awaited.svelte';
  import Banner from '../widgets/Banner.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import Section from '../widgets/Section.svelte';
  import ShortList from '../widgets/ShortList.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';

  let browsing = $state(false);
  const detailed = $derived(library.files.find(({ id }) => id === route.get('file')));

  function use(file: FileRecord, role: Role): void {
    route.go('/');
    workspace.change((setup) =>
      withFiles(role === 'gold' && setup.gold ? EMPTY_SETUP : setup, [fileRefOf(file)], role),
    );
  }

  async function backUp(): Promise<void> {
    const backup = await libraryActions.backUp();
    if (backup) download(`goldlens-backup-${new Date().toLocaleDateString('sv')}.zip`, backup);
  }

  /** Runs again whenever the stored files change. */
  function keepCurrent(): void {
    void library.files;
    queueMicrotask(() => void Promise.all([space.refresh(), countStoredFiles()]));
  }
</script>

<DropAnywhere
  hint="Drop to store as gold"
  onfiles={async (files) => libraryActions.addGoldFiles(await files)}
/>

<div class="row spread" {@attach keepCurrent}>
  <h1>Library</h1>
  <div class="row">
    <button class="button" onclick={backUp}>Back up</button>
    <FileButton
      label="Restore a backup"
      accept=".zip"
      onfiles={([backup]) => libraryActions.restore(backup)}
    />
  </div>
</div>

{#if library.failure}<Banner tone="warning">{library.failure} Scoring still works.</Banner>{/if}
<div class="messages stack">
  <TaskStatus task={libraryActions.task} />
  {#each libraryActions.notifications as notification (notification)}
    <Banner>
      {notification.text}
      {#snippet actions()}
        {#if notification.deleted}<button class="button" onclick={() => libraryActions.undo(notification)}>
            Undo
          </button>{/if}
        <button class="link" onclick={() => libraryActions.dismiss(notification)}>Dismiss</button>
      {/snippet}
    </Banner>
  {/each}
</div>

{#if library.ready}
  <Section title="Runs">
    <ShortList label="Runs" items={library.runs} empty="Each evaluation is kept here. There is none yet.">
      {#snippet item(run)}
        <RunItem
          {run}
          href={hrefOf('/', { run: run.id })}
          reports={() => libraryActions.reportsOf(run)}
          onrename={(name) => libraryActions.rename(run, name)}
          ondelete={(name) => libraryActions.delete(run, name)}
        />
      {/snippet}
    </ShortList>
  </Section>

  <Section title="Files" note="A system’s output that you drop on the first page finds its gold here.">
    {#snippet controls()}
      <button class="button" onclick={() => (browsing = true)}>Public treebank</button>
      <FileButton
        label="Add gold"
        multiple
        onfiles={(files) => libraryActions.addGoldFiles(pickedFiles(files))}
      />
    {/snippet}
    <ShortList label="Files" items={library.files} empty="No files are stored yet.">
      {#snippet item(file)}
        <FileItem
          {file}
          href={hrefOf('/library', { file: file.id })}
          onuse={(role) => use(file, role)}
          onrename={(name) => libraryActions.rename(file, name)}
          ondelete={() => libraryActions.delete(file, file.name)}
        />
      {/snippet}
    </ShortList>
  </Section>

  <StorageSummary
    files={library.files}
    estimate={space.estimate}
    persistence={space.persistence}
    onkeep={() => space.askToKeep()}
  />
{/if}

{#if browsing}
  <Awaited load={() => import('./CatalogDialog.svelte')}>
    {#snippet children({ default: CatalogDialog })}<CatalogDialog
        onclose={() => (browsing = false)}
      />{/snippet}
  </Awaited>
{/if}

{#if detailed}
  <Dialog title={detailed.name} onclose={() => route.go('/library')}>
    <FileStatistics file={detailed} view={route} />
    <hr />
    <SaveAs convert={(to, context) => fileTools.convert(fileRefOf(detailed), to, context)} />
  </Dialog>
{/if}

<style>
  /* Undo stays in reach however far down the deleted item was. */
  .messages {
    position: sticky;
    z-index: 2;
    top: var(--space-2);
    gap: var(--space-2);
  }

  .messages:not(:has(> :global(*))) {
    display: none;
  }
</style>
