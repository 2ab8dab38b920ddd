<script lang="ts">
  import { MAX_QUESTION_CHARACTERS } from '../../../engine/playground/link.ts';
  import Banner from '../../widgets/Banner.svelte';
  import CopyButton from '../../widgets/CopyButton.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  let {
    question = $bindable(),
    link,
    onclose,
  }: { question: string; link: string; onclose: () => void } = $props();
  let field = $state<HTMLInputElement>();

  const isLocal = $derived(['localhost', '127.0.0.1', '[::1]'].includes(new URL(link).hostname));
</script>

<Dialog title="Share this example" {onclose}>
  <label class="field above">
    A question for the class (optional) <textarea
      rows="3"
      dir="auto"
      maxlength={MAX_QUESTION_CHARACTERS}
      bind:value={question}></textarea>
  </label>
  <label class="field above">Link <input type="text" readonly value={link} bind:this={field} /></label>
  <div class="row">
    <CopyButton text={link} primary select={() => field?.select()} />
  </div>
  {#if isLocal}
    <Banner tone="warning">
      This link points at your own computer. It opens for students only if they run Goldlens at the same
      address on theirs.
    </Banner>
  {/if}
  <p class="note">
    The whole example is in the link itself, after the “#”, which browsers send to no server.
  </p>
</Dialog>
