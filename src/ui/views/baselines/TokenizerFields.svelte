<script lang="ts">
  import type { BaselineForm } from '../../../state/evaluate/baseline-form.svelte.ts';
  import Banner from '../../widgets/Banner.svelte';
  import Select from '../../widgets/Select.svelte';
  import TextField from '../../widgets/TextField.svelte';

  let { form }: { form: BaselineForm } = $props();
  const id = $props.id();

  const KINDS: Record<BaselineForm['tokens'][string], [name: string, about: string]> = {
    gold: ['Gold tokens', 'Gold’s sentences, tokens and words are kept, so only the tags can be wrong.'],
    space: ['By white space', 'Whatever stands between two spaces is a token.'],
    punctuation: ['By punctuation', 'Splits at spaces, and makes each punctuation mark or symbol a token.'],
    character: ['By character', 'Each character is a token, with its combining marks.'],
    segmenter: [
      'Intl.Segmenter',
      'This browser’s word boundaries, with dictionaries for Chinese, Japanese and Thai. Browsers can differ.',
    ],
    pattern: [
      'By regular expression',
      'Each match is a token. Text between matches is kept, and split at spaces. The syntax is JavaScript’s, ' +
        'with the u flag: \\p{L} is any letter, but \\w is only ASCII.',
    ],
  };

  const { job, tokens, typed, problem } = $derived(form);
  const shown = $derived(tokens[job]);
  const kinds = $derived(
    Object.entries(KINDS).flatMap(([id, [name]]) =>
      job === 'tag' || id !== 'gold' ? { id: id as typeof shown, name } : [],
    ),
  );
  const field = $derived(shown === 'pattern' ? 'pattern' : shown === 'segmenter' ? 'locale' : null);
</script>

<Select label="Tokens" look="above" options={kinds} bind:value={tokens[job]} />
{#if field}
  <TextField
    label={field === 'pattern' ? 'Pattern of a token' : 'Language code'}
    class="code"
    dir="ltr"
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    aria-describedby={id}
    aria-invalid={problem !== null}
    bind:value={typed[field]}
  />
{/if}
{#if problem}<Banner tone="error">{problem}</Banner>{/if}
<p class="note" {id}>
  {KINDS[shown][1]}
  {#if shown !== 'gold'}
    It sees only the raw text, and ends a sentence at final punctuation unless lower case follows.
  {/if}
</p>
