<script lang="ts">
  import { VERSION } from '../../engine/primitives/version.ts';
  import { appFile, IS_SINGLE_FILE, SINGLE_FILE, singleFileText } from '../../state/app/app-files.ts';
  import { offline } from '../../state/app/offline.svelte.ts';
  import { hrefOf } from '../../state/app/route.svelte.ts';
  import { Task } from '../../state/app/task.svelte.ts';
  import { download } from '../download.ts';
  import TaskStatus from '../widgets/TaskStatus.svelte';

  const WORDS = {
    preparing: 'Preparing for offline use…',
    ready: 'Ready offline',
    insecure: 'Offline use needs https or localhost. Scoring and saving still work here.',
    unavailable: 'This browser did not store the app, so it needs the network to start.',
  };

  const saving = new Task();

  /** The browser's own download would pass by the service worker, and so need the network. */
  function onclick(event: MouseEvent): void {
    event.preventDefault();
    void saving.run('Downloading', async () => download(SINGLE_FILE, await singleFileText()));
  }
</script>

<footer class="measure row spread note screen-only">
  {#if IS_SINGLE_FILE}
    <span role="status" class="ready">
      Runs from one file. Your work is kept in this browser, not in the file (<a href={hrefOf('/library')}>
        who can read it
      </a>).
    </span>
  {:else}
    <span role="status" class={[offline.readiness, { fresh: offline.justStored }]}>
      {WORDS[offline.readiness]}
    </span>
  {/if}
  <span>
    {#if !IS_SINGLE_FILE}<a
        href={SINGLE_FILE}
        {onclick}
        title="The whole app as one file, which opens with a double click"
      >
        Download for offline use
      </a> ·{/if}
    Goldlens {VERSION} · <a href={appFile('licences.txt')} target="_blank">Licences</a>
  </span>
  <TaskStatus task={saving} />
</footer>

<style>
  footer {
    padding-block: var(--space-4);
  }

  [role='status']::before {
    display: inline-block;
    width: 0.5rem;
    height: 0.5rem;
    margin-inline-end: var(--space-2);
    border-radius: 50%;
    background: var(--caution);
    content: '';
  }

  .ready[role='status']::before {
    background: var(--accent);
  }

  .fresh {
    color: var(--accent);
    font-weight: 600;
  }
</style>
