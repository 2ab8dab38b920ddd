<script lang="ts">
  import { download } from '../download.ts';
  import CopyButton from './CopyButton.svelte';
  import DownloadButton from './DownloadButton.svelte';

  let { name, mediaType, text }: { name: string; mediaType: string; text: string } = $props();
  let box = $state<HTMLTextAreaElement>();
  /** A browser takes seconds to lay out megabytes. */
  const shown = $derived(text.slice(0, 200_000));

  const save = (): void => download(name, new Blob([text], { type: mediaType }));

  function selectAll(): void {
    if (!box) return;
    box.value = text;
    box.select();
  }
</script>

{#if mediaType === 'text/html'}
  <iframe title="Preview" sandbox="" srcdoc={text}></iframe>
{:else}
  <textarea class="code" bind:this={box} aria-label="Preview" dir="ltr" readonly value={shown}></textarea>
  {#if shown !== text}<p class="note">This is the start. Download and Copy give the whole.</p>{/if}
{/if}
<div class="row">
  <DownloadButton text="Download" primary onclick={save} />
  <CopyButton {text} select={selectAll} />
</div>

<style>
  iframe,
  textarea {
    width: 100%;
    height: var(--preview-height, clamp(8rem, 36dvh, 22rem));
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
  }

  textarea {
    padding: var(--space-3);
    font-size: var(--text-tiny);
    resize: none;
    white-space: pre;
  }
</style>
