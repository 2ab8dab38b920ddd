<script lang="ts">
  import { download } from '../download.ts';
  import CopyButton from './CopyButton.svelte';
  import Icon from './Icon.svelte';

  let { name, mediaType, text }: { name: string; mediaType: string; text: string } = $props();
  let box = $state<HTMLTextAreaElement>();
</script>

{#if mediaType === 'text/html'}
  <iframe title="Preview" sandbox="" srcdoc={text}></iframe>
{:else}
  <textarea bind:this={box} aria-label="Preview" dir="ltr" readonly value={text}></textarea>
{/if}
<div class="row">
  <button class="button primary" onclick={() => download(name, new Blob([text], { type: mediaType }))}>
    <Icon name="download" size={16} />Download
  </button>
  <CopyButton {text} select={() => box?.select()} />
</div>

<style>
  iframe,
  textarea {
    width: 100%;
    height: clamp(8rem, 36dvh, 22rem);
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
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
