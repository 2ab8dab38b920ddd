<script lang="ts">
  import { MAX_QUESTION_CHARACTERS } from '../../../engine/playground/link.ts';
  import { Task } from '../../../state/app/task.svelte.ts';
  import { download } from '../../download.ts';
  import Banner from '../../widgets/Banner.svelte';
  import CopyButton from '../../widgets/CopyButton.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import DownloadButton from '../../widgets/DownloadButton.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';
  import { playground } from '../../../state/learn/playground.svelte.ts';

  let { onclose }: { onclose: () => void } = $props();
  let field = $state<HTMLInputElement>();

  const { link } = $derived(playground);
  const task = new Task();
  const isLocal = $derived(/^(#|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/.test(link));

  async function saveHandout(): Promise<void> {
    const file = await task.run('Making the handout', () => playground.handout());
    if (file) download('example-handout.html', file);
  }
</script>

<Dialog title="Share this example" {onclose}>
  <label class="field above">
    A question for the class (optional) <textarea
      rows="3"
      dir="auto"
      maxlength={MAX_QUESTION_CHARACTERS}
      bind:value={() => playground.session.shared.question ?? '', (question) => playground.ask(question)}
    ></textarea>
  </label>
  <label class="field above">Link <input type="text" readonly value={link} bind:this={field} /></label>
  <div class="row">
    <CopyButton text={link} primary select={() => field?.select()} />
  </div>
  {#if isLocal}
    <Banner>
      Goldlens runs on your own computer, so a click on this link opens nothing for others. They paste it
      under “Open a link” in the playground of their own copy, wherever that lies.
    </Banner>
  {/if}
  <p class="note">
    The whole example is in the link itself, after the “#”, which browsers send to no server. That includes
    its gold annotation, so do not share a sentence of a hidden test set.
  </p>
  <hr />
  <div class="row">
    <DownloadButton text="Save as a handout" onclick={saveHandout} />
    <p class="note">One file with Goldlens inside, which opens on this example.</p>
  </div>
  <TaskStatus {task} />
</Dialog>
