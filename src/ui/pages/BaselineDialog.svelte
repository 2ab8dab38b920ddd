<script lang="ts">
  import { onMount } from 'svelte';
  import { BaselineForm } from '../../state/evaluate/baseline-form.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { fileOptions } from '../file-labels.ts';
  import BaselinePreview from '../views/baselines/BaselinePreview.svelte';
  import TokenizerFields from '../views/baselines/TokenizerFields.svelte';
  import Banner from '../widgets/Banner.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const { gold } = workspace.setup;
  const form = gold && new BaselineForm(gold);

  onMount(() => {
    form?.choose();
    return () => form?.close();
  });

  async function run(): Promise<void> {
    if (await form?.run()) onclose();
  }
</script>

<Dialog title="Built-in baseline" {onclose}>
  {#if form}
    <p class="note">A simple system, run on <bdi>{gold?.name}</bdi>. Its score is the one to beat.</p>
    <fieldset class="stack snug" disabled={form.busy}>
      <Segmented
        label="Kind of baseline"
        options={{ tokenize: 'Tokenizer', tag: 'Tagger' }}
        value={form.choices.job}
        onchange={(job) => form.choose({ job })}
      />
      {#if form.choices.job === 'tag'}
        <div class="row training">
          <label class="field above grow">
            Train on
            <select bind:value={() => form.choices.training, (training) => form.choose({ training })}>
              <option value="" disabled>Choose a tagged file</option>
              {#each fileOptions(library.files) as [id, text] (id)}<option value={id}>{text}</option>{/each}
            </select>
          </label>
          <FileButton label="Pick from disk" onfiles={(files) => form.pickTraining(files)} />
        </div>
        <p class="note">
          Each word gets the tag that it has most often in this file, such as the treebank’s train or dev. An
          unknown word gets the usual tag for its shape.
        </p>
        {#if form.trainsOnGold}
          <Banner tone="warning">
            <strong>This is the text that the tagger will be scored on.</strong>
            It will have seen the answers, so its scores will be too high. Train on another file.
          </Banner>
        {/if}
      {/if}
      <TokenizerFields
        choices={form.choices}
        problem={form.problem}
        onchange={(changes) => form.choose(changes)}
      />
    </fieldset>
    {#if form.lacksSpacing && form.tokenizer}
      <Banner tone="warning">
        The gold records no spacing, so its raw text has a space after every token. That gives the token
        boundaries away.
      </Banner>
    {/if}
    {#if form.preview}<BaselinePreview sentences={form.preview} />{/if}
    <div class="row actions">
      <button class="button primary" disabled={!form.complete || form.busy} onclick={run}>
        Run and score
      </button>
      <div><TaskStatus task={form.task} /></div>
    </div>
  {:else}
    <p>A baseline runs on the text of a gold file. Choose one first.</p>
  {/if}
</Dialog>

<style>
  .training {
    align-items: end;
  }

  /* Run and Cancel stay in view under a long preview. */
  .actions {
    position: sticky;
    bottom: 0;
    margin-block: calc(-1 * var(--space-2));
    padding-block: var(--space-2);
    background: var(--surface);
  }

  /* Room for progress, so that the dialog does not jump with each preview. */
  .actions > div {
    display: grid;
    min-height: 3rem;
    flex: 1 1 9rem;
    align-items: center;
  }
</style>
