<script lang="ts">
  import type { FileRecord } from '../../engine/records.ts';
  import type { Role } from '../../engine/problems/notice.ts';
  import { withFiles } from '../../engine/roles.ts';
  import { EMPTY_SETUP } from '../../engine/setup.ts';
  import { fileTools } from '../../state/file-tools.ts';
  import { librarian } from '../../state/librarian.svelte.ts';
  import { library, slotOf } from '../../state/library.svelte.ts';
  import { hrefOf, route } from '../../state/route.svelte.ts';
  import { space } from '../../state/space.svelte.ts';
  import { countStoredFiles } from '../../state/statistics.ts';
  import { workspace } from '../../state/workspace.svelte.ts';
  import { download } from '../download.ts';
  import { offeredFiles } from '../dropped-files.ts';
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
      withFiles(role === 'gold' && setup.gold ? EMPTY_SETUP : setup, [slotOf(file)], role),
    );
  }

  async function backUp(): Promise<void> {
    const backup = await librarian.backUp();
    if (backup) download(`goldlens-backup-${new Date().toLocaleDateString('sv')}.zip`, backup);
  }

  /** Runs again whenever the stored files change. */
  function keepCurrent(): void {
    void library.files;
    queueMicrotask(() => void Promise.all([space.refresh(), countStoredFiles()]));
  }
</script>

<DropAnywhere hint="Drop to store as gold" onfiles={async (files) => librarian.addGoldFiles(await files)} />

<div class="row spread" {@attach keepCurrent}>
  <h1>Library</h1>
  <div class="row">
    <button class="button" onclick={backUp}>Back up</button>
    <FileButton label="Restore a backup" accept=".zip" onfiles={([backup]) => librarian.restore(backup)} />
  </div>
</div>

{#if library.failure}<Banner tone="warning">{library.failure} Scoring still works.</Banner>{/if}
<div class="messages stack">
  <TaskStatus task={librarian.task} />
  {#each librarian.notifications as notification (notification)}
    <Banner>
      {notification.text}
      {#snippet actions()}
        {#if notification.deleted}<button class="button" onclick={() => librarian.undo(notification)}>
            Undo
          </button>{/if}
        <button class="link" onclick={() => librarian.dismiss(notification)}>Dismiss</button>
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
          reports={() => librarian.reportsOf(run)}
          onrename={(name) => librarian.rename(run, name)}
          ondelete={(name) => librarian.delete(run, name)}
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
        onfiles={(files) => librarian.addGoldFiles(offeredFiles(files))}
      />
    {/snippet}
    <ShortList label="Files" items={library.files} empty="No files are stored yet.">
      {#snippet item(file)}
        <FileItem
          {file}
          href={hrefOf('/library', { file: file.id })}
          onuse={(role) => use(file, role)}
          onrename={(name) => librarian.rename(file, name)}
          ondelete={() => librarian.delete(file, file.name)}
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
    <SaveAs convert={(to) => fileTools.convert(slotOf(detailed), to)} oncancel={fileTools.cancel} />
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
