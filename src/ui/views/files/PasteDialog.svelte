<script lang="ts">
  import type { Role } from '../../../engine/problems/notice.ts';
  import Dialog from '../../widgets/Dialog.svelte';

  let { role, onsubmit, onclose }: { role: Role; onsubmit: (text: string) => void; onclose: () => void } =
    $props();
  let text = $state('');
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
