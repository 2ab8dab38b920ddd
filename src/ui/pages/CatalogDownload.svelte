<script lang="ts">
  import { goldsOf } from '../../engine/experiment/setup.ts';
  import { useAsGold, type GoldLoads } from '../../state/catalog/gold-loads.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileTools } from '../../state/library/file-tools.ts';
  import DownloadStatus from '../views/catalog/DownloadStatus.svelte';
  import HeldFile from '../views/catalog/HeldFile.svelte';

  interface Props {
    url: string;
    label: string;
    loads: GoldLoads;
    onload: () => void;
    onclose: () => void;
  }

  let { url, label, loads, onload, onclose }: Props = $props();
  const held = $derived(loads.held.get(url));
  const task = $derived(loads.tasks.get(url));
  const pending = $derived(task && (task.error || (task.progress && !held)) ? task : null);
</script>

{#if held || pending}
  <div role="group" aria-label={label}>
    {#if pending}
      <p class="note"><bdi>{label}</bdi></p>
      <DownloadStatus task={pending} onretry={onload} />
    {:else if held}
      <HeldFile
        {held}
        isGold={goldsOf(workspace.setup).some(({ file }) => file === held.ref.file)}
        rawText={(context) => fileTools.convert(held.ref, 'text', context)}
        onsave={onload}
        onuse={() => {
          useAsGold(held.ref);
          onclose();
        }}
      />
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
</style>
