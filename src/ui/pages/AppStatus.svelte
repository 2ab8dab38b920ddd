<script lang="ts">
  import { offline } from '../../state/app/offline.svelte.ts';
  import { hrefOf, route } from '../../state/app/route.svelte.ts';
  import { HANDOUT } from '../../state/handout/handout.ts';
  import { openHandout } from '../../state/handout/open-handout.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import Banner from '../widgets/Banner.svelte';
</script>

{#if HANDOUT}
  {const handout = HANDOUT}
  <p class="row close unbroken note handout nowrap screen-only">
    Handout: <strong class="ellipsis" dir="auto" title={handout.title}>{handout.title}</strong> ·
    <button class="link" onclick={() => openHandout(handout)}>
      Go to its {{ gold: 'gold', pack: 'benchmark', example: 'example', lab: 'lab' }[handout.kind]}
    </button>
  </p>
{/if}
{#if offline.update === 'offered'}
  <Banner>
    A new version of Goldlens is ready. Updating reloads its tabs, and keeps your files.
    {#snippet actions()}
      <button class="button primary" onclick={() => offline.accept()}>Update</button>
      <button class="button" onclick={() => offline.postpone()}>Later</button>
    {/snippet}
  </Banner>
{:else if offline.update === 'waiting'}
  <Banner action="Later" onaction={() => offline.postpone()}>
    Goldlens will update as soon as no tab is working.
  </Banner>
{:else if offline.update === 'reload'}
  <Banner tone="warning" action="Reload" onaction={() => location.reload()}>
    Goldlens has been updated. This page holds work that is not saved, which a reload will drop.
  </Banner>
{:else if offline.update === 'outdated'}
  <Banner tone="warning" action="Reload" onaction={() => location.reload()}>
    A part of Goldlens could not be loaded. The site may have been updated since you opened this page. A
    reload keeps all that is saved.
  </Banner>
{/if}

{#if library.unsaved}
  <Banner tone="warning">
    <strong>Not saved.</strong>
    {library.unsaved} Everything still works, but your latest changes will be gone when you close the page. A backup
    holds them too.
    {#snippet actions()}
      <button class="button" onclick={() => library.retry()}>Save again</button>
      {#if route.path !== '/library'}<a class="button" href={hrefOf('/library')}>
          Free space or back up
        </a>{/if}
    {/snippet}
  </Banner>
{/if}
