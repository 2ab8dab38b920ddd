<script lang="ts">
  import { offline } from '../../state/app/offline.svelte.ts';
  import Banner from '../widgets/Banner.svelte';
</script>

{#if offline.update === 'offered'}
  <Banner>
    A new version of Goldlens is ready. Updating reloads its tabs, and keeps your files.
    {#snippet actions()}
      <button class="button primary" onclick={() => offline.accept()}>Update</button>
      <button class="button" onclick={() => offline.postpone()}>Later</button>
    {/snippet}
  </Banner>
{:else if offline.update === 'waiting'}
  <Banner>
    Goldlens will update as soon as no tab is working.
    {#snippet actions()}<button class="button" onclick={() => offline.postpone()}>Later</button>{/snippet}
  </Banner>
{:else if offline.update === 'reload'}
  <Banner tone="warning">
    Goldlens has been updated. This page holds work that is not saved, which a reload will drop.
    {#snippet actions()}<button class="button" onclick={() => location.reload()}>Reload</button>{/snippet}
  </Banner>
{/if}
