<script lang="ts">
  import { download } from '../download.ts';
  import CopyButton from './CopyButton.svelte';
  import DownloadButton from './DownloadButton.svelte';

  let {
    name,
    mediaType,
    text,
    isShort,
  }: { name: string; mediaType: string; text: string; isShort?: boolean } = $props();
  let box = $state<HTMLTextAreaElement>();
  /** A browser takes seconds to lay out megabytes. */
  const SHOWN_LENGTH = 200_000;

  function selectAll(): void {
    if (!box) return;
    box.value = text;
    box.select();
  }
</script>

{#if mediaType === 'text/html'}
  <iframe title="Preview" sandbox="" srcdoc={text}></iframe>
{:else}
  <textarea
    class={{ short: isShort }}
    bind:this={box}
    aria-label="Preview"
    dir="ltr"
    readonly
    value={text.slice(0, SHOWN_LENGTH)}></textarea>
  {#if text.length > SHOWN_LENGTH}<p class="note">
      This is the start. Download and Copy give the whole.
    </p>{/if}
{/if}
<div class="row">
  <DownloadButton
    text="Download"
    primary
    onclick={() => download(name, new Blob([text], { type: mediaType }))}
  />
  <CopyButton {text} select={selectAll} />
</div>

<style>
  iframe,
  textarea {
    width: 100%;
    height: clamp(8rem, 36dvh, 22rem);
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
  }

  .short {
    height: 6rem;
  }

  textarea {
    padding: var(--space-3);
    background: var(--sunken);
    font-family: var(--font-code);
    font-size: var(--text-tiny);
    resize: none;
    white-space: pre;
  }
</style>
