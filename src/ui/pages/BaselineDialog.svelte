<script lang="ts">
  import type { ExperimentDataset } from '../../engine/experiment/experiment.ts';
  import { BaselineForm } from '../../state/evaluate/baseline-form.svelte.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { fileOptions } from '../file-labels.ts';
  import BaselinePreview from '../views/baselines/BaselinePreview.svelte';
  import TokenizerFields from '../views/baselines/TokenizerFields.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import Select from '../widgets/Select.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const form = new BaselineForm();
  const isBusy = $derived(!!form.task.progress);

  const namesOf = (datasets: ExperimentDataset[]): string => datasets.map(({ name }) => name).join(', ');

  async function run(): Promise<void> {
    if (await form.run()) onclose();
  }
</script>

<Dialog title="Built-in baseline" {onclose}>
  <p class="note">
    A simple system, run on <bdi>{namesOf(form.targets)}</bdi>. Its score is the one to beat.
  </p>
  <fieldset class="stack snug" disabled={isBusy} oninput={() => (form.task.error = null)}>
    {#if form.canTokenize}
      <Segmented
        label="Kind of baseline"
        options={{ tokenize: 'Tokenizer', tag: 'Tagger' }}
        bind:value={form.job}
      />
    {/if}
    {#if form.job === 'tag'}
      {#each form.targets as dataset (dataset.name)}
        {const suffix = $derived(form.datasets.length > 1 ? `, for ${dataset.name}` : '')}
        <div class="row training">
          <div class="grow">
            <Select
              label="Train on{suffix}"
              look="above"
              none="Choose a tagged file"
              options={fileOptions(library.files)}
              bind:value={form.training[dataset.name]}
            />
          </div>
          <FileButton label="Pick from disk{suffix}" onfiles={(files) => form.pickTraining(dataset, files)} />
        </div>
      {/each}
      <p class="note">
        Each word gets the tag that it has most often in this file, such as the treebank’s train or dev. An
        unknown word gets the usual tag for its shape. The gold’s own sentences are left out of training.
      </p>
    {/if}
    {#if form.canTokenize}<TokenizerFields {form} />{/if}
  </fieldset>
  {#if form.unspaced?.length}
    <p class="note">
      No tokenizer runs on <bdi>{namesOf(form.unspaced)}</bdi>: the gold records no spacing, so its raw text
      gives the tokens away.
    </p>
  {/if}
  {#if form.preview.shown}<BaselinePreview sentences={form.preview.shown} />{/if}
  <div class="row actions">
    <button class="button primary" disabled={!form.complete || isBusy} onclick={run}> Run and score </button>
    <div><TaskStatus task={isBusy || form.task.error ? form.task : form.preview} /></div>
  </div>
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
