<script lang="ts">
  import { modelIn, tokenizerUrl } from '../../engine/catalog/addresses.ts';
  import { Task } from '../../state/app/task.svelte.ts';
  import { loadRemote } from '../../state/catalog/downloads.ts';
  import { fileIntake } from '../../state/evaluate/add-files.svelte.ts';
  import Dialog from '../widgets/Dialog.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';
  import TextField from '../widgets/TextField.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let typed = $state('');
  const task = new Task();
  $effect(() => () => task.cancel());

  async function onsubmit(): Promise<void> {
    const file = await task.run('Fetching the tokenizer', async (context) => {
      const model = modelIn(typed);
      if (!model) throw new Error('This is no model’s name. Write it as on its page: owner/model.');
      const name = `${model.split('/').at(-1)}.json`;
      const ref = await loadRemote({ url: tokenizerUrl(model), name, role: 'system' }, context);
      return { name, blob: (await context.load(ref)).blob };
    });
    if (!file) return;
    fileIntake.add([file], 'system', true);
    onclose();
  }
</script>

<Dialog title="Fetch a tokenizer" {onclose}>
  <form class="stack snug" {onsubmit}>
    <TextField
      label="Model on Hugging Face"
      placeholder="such as Qwen/Qwen3-8B"
      spellcheck="false"
      autocapitalize="off"
      autofocus
      bind:value={typed}
    />
    <p class="note">
      Only its tokenizer.json is downloaded, and kept in the library for use offline. None of your files is
      sent.
    </p>
    <div class="row"><button class="button primary" disabled={!typed.trim()}>Fetch</button></div>
  </form>
  <TaskStatus {task} />
</Dialog>
