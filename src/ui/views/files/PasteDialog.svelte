<script lang="ts">
  import type { Role } from '../../../engine/problems/notice.ts';
  import Dialog from '../../widgets/Dialog.svelte';

  interface Props {
    role: Role;
    text: string;
    onsubmit: (text: string) => void;
    onclose: () => void;
  }

  let { role, text = $bindable(), onsubmit, onclose }: Props = $props();
</script>

<Dialog title={role === 'gold' ? 'Paste the gold annotation' : 'Paste a system’s output'} {onclose}>
  <!-- svelte-ignore a11y_autofocus -->
  <textarea aria-label="Text" rows="14" wrap="off" spellcheck="false" autofocus bind:value={text}></textarea>
  <div class="row">
    <button class="button primary" disabled={text.trim() === ''} onclick={() => onsubmit(text)}>
      Use this text
    </button>
  </div>
</Dialog>

<style>
  textarea {
    font-family: var(--font-code);
    resize: vertical;
  }
</style>
