<script lang="ts">
  import { MAX_QUESTION_CHARACTERS } from '../../../engine/playground/link.ts';
  import CopyButton from '../../widgets/CopyButton.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  let {
    question,
    linkFor,
    onclose,
  }: { question: string; linkFor: (question: string) => string; onclose: () => void } = $props();
  let draft = $derived(question);
  let field = $state<HTMLInputElement>();

  const link = $derived(linkFor(draft));
</script>

<Dialog title="Share this example" {onclose}>
  <label class="field above">
    A question for the class (optional) <textarea
      rows="3"
      dir="auto"
      maxlength={MAX_QUESTION_CHARACTERS}
      bind:value={draft}></textarea>
  </label>
  <label class="field above">Link <input type="text" readonly value={link} bind:this={field} /></label>
  <div class="row">
    <CopyButton text={link} primary select={() => field?.select()} />
  </div>
  <p class="note">
    The whole example is in the link itself, after the “#”, which browsers send to no server.
  </p>
</Dialog>
