<script lang="ts">
  interface Props {
    text: string;
    primary?: boolean;
    /** Selects the text where it is shown. Without the clipboard API, Safari copies only while something is selected. */
    select: () => void;
  }

  let { text, primary = false, select }: Props = $props();
  let attempt = $state.raw<{ text: string; copied: boolean } | null>(null);

  const outcome = $derived(attempt?.text === text ? attempt : null);

  /** Plain http has no clipboard API, but the old command still works there. */
  function copyByCommand(): boolean {
    const oncopy = (event: ClipboardEvent): void => {
      event.preventDefault();
      event.clipboardData?.setData('text/plain', text);
    };
    document.addEventListener('copy', oncopy);
    select();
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

<button class={['button', { primary }]} onclick={copy}>Copy</button>
<p class="note" role="status">
  {#if outcome}{outcome.copied
      ? 'Copied.'
      : 'This browser would not copy. Use your keyboard or its menu.'}{/if}
</p>
