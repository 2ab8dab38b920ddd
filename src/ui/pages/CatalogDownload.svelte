<script lang="ts">
  import { goldsOf, type FileRef } from '../../engine/experiment/setup.ts';
  import { DownloadFailure } from '../../state/catalog/fetch-file.ts';
  import { useAsGold, type GoldLoads } from '../../state/catalog/gold-loads.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { fileTools } from '../../state/library/file-tools.ts';
  import ConversionStatus, { Conversion } from '../views/files/ConversionStatus.svelte';
  import Banner from '../widgets/Banner.svelte';
  import DownloadButton from '../widgets/DownloadButton.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';

  let {
    url,
    label = url,
    loads,
    onclose,
  }: { url: string; label?: string; loads: GoldLoads; onclose: () => void } = $props();
  const onload = (): Promise<void> => loads.load(url);
  const conversion = new Conversion();
  const held = $derived(loads.held.get(url));
  const task = $derived(loads.tasks.get(url));
  const pending = $derived(task && (task.error || (task.progress && !held)) ? task : null);
  const link = $derived(task?.error instanceof DownloadFailure ? task.error.link : null);

  function use(ref: FileRef): void {
    useAsGold(ref);
    onclose();
  }
</script>

{#if pending}
  <div class="stack tight" role="group" aria-label={label}>
    <p class="note"><bdi>{label}</bdi></p>
    <TaskStatus task={pending}>
      {#snippet actions()}
        <button class="button" onclick={onload}>Try again</button>
        {#if link}<a href={link} target="_blank" rel="noreferrer">Fetch it by hand</a>{/if}
      {/snippet}
    </TaskStatus>
  </div>
{:else if held}
  {const { ref, origin, unsaved } = $derived(held)}
  {const isGold = $derived(goldsOf(workspace.setup).some(({ file }) => file === ref.file))}
  {const facts = $derived([
    unsaved ? 'In this tab only' : 'Stored',
    origin.sha256 && 'checksum verified',
    isGold && 'in use as gold',
  ])}
  <div class="stack tight" role="group" aria-label={label}>
    <div class="well row spread">
      <div>
        <bdi class="small medium wraps">{ref.name}</bdi>
        <p class="note" role="status">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div class="row tight">
        <DownloadButton
          text="Raw text"
          title="The text to run your own system on"
          onclick={() => conversion.save((context) => fileTools.convert(ref, 'text', context))}
        />
        <button class={['button', 'use', { primary: isGold }]} onclick={() => use(ref)}>
          {isGold ? 'Continue' : 'Use as gold'}
        </button>
      </div>
    </div>
    <ConversionStatus {conversion} />
    {#if unsaved}
      <Banner tone="warning" action="Save again" onaction={onload}>
        <strong>Not saved.</strong>
        {unsaved} The file works until you close the page.
      </Banner>
    {/if}
  </div>
{/if}

<style>
  .use {
    min-width: 6.75rem;
  }
</style>
