<script lang="ts">
  import { hrefOf } from '../../state/app/route.svelte.ts';
  import { fileIntake } from '../../state/evaluate/add-files.svelte.ts';
  import { dialogs } from '../../state/evaluate/dialogs.svelte.ts';
  import { type Sample, SAMPLES } from '../../state/evaluate/samples.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import Icon from '../widgets/Icon.svelte';
</script>

{#snippet sample(text: string, files: Sample)}
  <button class="link" onclick={() => fileIntake.trySample(files)}>{text}</button>
{/snippet}

<div class="steps stack snug">
  <p class="note">
    It reads CoNLL-U, and what spaCy, Stanza, UDPipe, Trankit, CoreNLP, NLTK, Flair, Hugging Face, MeCab and
    jieba write.
    <button class="link" onclick={() => (dialogs.open = 'tool')}>Get output from my tool</button>
  </p>
  <p class="row tight unbroken note"><Icon name="lock" size={16} /> Your files never leave this device.</p>
  <button
    class={['button', { primary: !workspace.setup.gold }]}
    onclick={() => fileIntake.trySample(SAMPLES.english)}
  >
    Try a sample
  </button>
  <p class="note">
    In English, or in
    {@render sample('Polish', SAMPLES.polish)} (multi-word tokens) or {@render sample(
      'Chinese',
      SAMPLES.chinese,
    )}
    (word segmentation). Or score {@render sample('named entities', SAMPLES.entities)} or
    {@render sample('subword tokenizers', SAMPLES.subwords)}.<br />An AI model wrote and labelled the samples,
    and no linguist has checked them.
  </p>
  <p class="note">
    Two annotators and no gold? <a href={hrefOf('/agreement')}>Measure their agreement</a>.
  </p>
</div>
{#if !workspace.setup.gold}
  {#await import('../views/result/ResultPreview.svelte') then { default: ResultPreview }}<ResultPreview
    />{:catch}<!-- The page works without it. -->{/await}
{/if}

<style>
  .steps {
    justify-items: center;
    text-align: center;
  }
  .button {
    margin-top: var(--space-2);
    padding: 0.6rem var(--space-5);
    font-size: 1rem;
  }
</style>
