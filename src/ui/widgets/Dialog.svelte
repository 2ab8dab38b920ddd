<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    /** Fills the window's height, for long content. */
    tall?: boolean;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  let { title, tall = false, wide = false, onclose, children }: Props = $props();
  const id = $props.id();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  }
</script>

<dialog
  class={['floating', { tall, wide }]}
  aria-labelledby={id}
  closedby="any"
  {onclose}
  {@attach showModal}
>
  <header class="row snug spread unbroken wraps">
    <h2 {id}>{title}</h2>
    <IconButton icon="close" label="Close" onclick={onclose} />
  </header>
  <div class="body stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(44rem, 100% - 1rem);
    max-width: none;
    max-height: calc(100dvh - 2 * var(--gutter));
    padding: 0;
    overscroll-behavior: contain;
    scroll-padding-top: 4.5rem;
  }

  .wide {
    width: min(76rem, 100% - 1rem);
  }

  .tall {
    width: min(84rem, 100% - var(--gutter));
    height: 100dvh;
  }

  dialog::backdrop {
    background: var(--shade);
  }

  header {
    position: sticky;
    z-index: 3;
    top: 0;
    padding: var(--space-3) var(--gutter);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  .body {
    padding: var(--space-4) var(--gutter) var(--gutter);
  }
</style>
