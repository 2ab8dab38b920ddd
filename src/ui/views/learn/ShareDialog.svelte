<script lang="ts">
  import { MAX_QUESTION_CHARACTERS } from '../../../engine/playground/link.ts';
  import Dialog from '../../widgets/Dialog.svelte';

  let {
    question,
    linkFor,
    onclose,
  }: { question: string; linkFor: (question: string) => string; onclose: () => void } = $props();
  let draft = $derived(question);
  let field = $state<HTMLInputElement>();
  let status = $state('');

  const link = $derived(linkFor(draft));

  async function copy(): Promise<void> {
    field?.select();
    try {
      await navigator.clipboard.writeText(link);
      status = 'Copied.';
    } catch {
      // There is no clipboard API on plain http.
      status = 'The link is selected: copy it with your keyboard or menu.';
    }
  }
</script>

<Dialog title="Share this example" {onclose}>
  <label class="field above">
    A question for the class (optional) <textarea
      rows="3"
      dir="auto"
      maxlength={MAX_QUESTION_CHARACTERS}
      bind:value={draft}
      oninput={() => (status = '')}></textarea>
  </label>
  <label class="field above">Link <input type="text" readonly value={link} bind:this={field} /></label>
  <div class="row">
    <button class="button primary" onclick={copy}>Copy</button>
    <span class="note" role="status">{status}</span>
  </div>
  <p class="note">
    The whole example is in the link itself, after the “#”, which browsers send to no server.
  </p>
</Dialog>
