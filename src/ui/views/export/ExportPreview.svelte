<script lang="ts">
  import { download } from '../../download.ts';
  import Icon from '../../widgets/Icon.svelte';

  let { name, mediaType, text }: { name: string; mediaType: string; text: string } = $props();
  let box = $state<HTMLTextAreaElement>();
  let attempt = $state.raw<{ text: string; copied: boolean } | null>(null);

  const outcome = $derived(attempt?.text === text ? attempt : null);

  /** Plain http has no clipboard API, but the old command still works there. */
  function copyByCommand(): boolean {
    const oncopy = (event: ClipboardEvent): void => {
      event.preventDefault();
      event.clipboardData?.setData('text/plain', text);
    };
    document.addEventListener('copy', oncopy);
    // Safari copies only while something is selected.
    box?.select();
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', oncopy);
    return copied;
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      attempt = { text, copied: true };
    } catch {
      attempt = { text, copied: copyByCommand() };
    }
  }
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
  <button class="button" onclick={copy}>Copy</button>
  <p class="note" role="status">
    {#if outcome}{outcome.copied ? 'Copied.' : 'This browser would not copy. Download it instead.'}{/if}
  </p>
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
