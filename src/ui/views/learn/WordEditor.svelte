<script lang="ts">
  import { CONTENT_RELATIONS, FUNCTIONAL_RELATIONS, UPOS_TAGS } from '../../../engine/corpus/ud.ts';
  import { setOpens, setTokenWords, setWord } from '../../../engine/playground/edits.ts';
  import { EXAMPLE_ROOT, placedWords, type Annotation } from '../../../engine/playground/example.ts';
  import type { Field } from '../../../lessons/lesson.ts';
  import type { Options } from '../../widgets/options.ts';
  import Select from '../../widgets/Select.svelte';

  interface Props {
    /** "Gold" or "System", for the names of the controls. */
    owner: string;
    side: Annotation;
    fields: Field[];
    dir: 'ltr' | 'rtl';
    /** Words to light up. */
    lit: ReadonlySet<number>;
    onchange: (side: Annotation) => void;
  }

  let { owner, side, fields, dir, lit, onchange }: Props = $props();

  const NAMES = {
    upos: 'tag',
    xpos: 'XPOS',
    lemma: 'lemma',
    feats: 'features',
    head: 'head',
    deprel: 'relation',
    spans: 'span tag',
  };
  type Layer = keyof typeof NAMES;
  const CHOICES: Partial<Record<Layer, string[]>> = {
    upos: [...UPOS_TAGS],
    deprel: [...CONTENT_RELATIONS, ...FUNCTIONAL_RELATIONS, 'punct'].sort(),
    spans: ['O', ...['PER', 'ORG', 'LOC'].flatMap((type) => [`B-${type}`, `I-${type}`])],
  };

  const words = $derived(placedWords(side));
  const layers = $derived((Object.keys(NAMES) as Layer[]).filter((layer) => fields.includes(layer)));

  /** Undefined for a layer that is typed. */
  function optionsOf(layer: Layer, index: number, value: string): Options<string> | undefined {
    const choices = CHOICES[layer];
    if (layer !== 'head') return choices && [...new Set([...choices, value || choices[0]])];
    const heads = words.flatMap(({ form, sentence }, head) =>
      head !== index && sentence === words[index].sentence
        ? { id: `${head}`, name: `${form} (${head + 1})` }
        : [],
    );
    return [{ id: `${EXAMPLE_ROOT}`, name: 'root' }, ...heads];
  }

  function set(index: number, layer: Layer, text: string): void {
    const value = text.trim() || undefined;
    onchange(setWord(side, index, { [layer]: value && layer === 'head' ? Number(value) : value }));
  }

  /** A token's words as they are being typed, and the side before the first key. */
  let typing = $state.raw<{ token: number; text: string; from: Annotation } | null>(null);

  /** At each key: a change on leaving the field would move whatever is being clicked. */
  function typeWords(token: number, text: string): void {
    typing = { token, text, from: typing?.token === token ? typing.from : side };
    onchange(setTokenWords(typing.from, token, text.split(/\s+/).filter(Boolean).slice(0, 20)));
  }
</script>

{#if layers.length > 1}<p class="note">
    Under each word: {layers.map((layer) => NAMES[layer]).join(', ')}.
  </p>{/if}
{#if fields.includes('words')}<p class="note">
    To part a token into words, type them with spaces between.
  </p>{/if}
<ul class="plain-list" {dir}>
  {#each side as token, t (t)}
    <li class="row close" dir="ltr">
      {#each words as word, index (index)}
        {#if word.token === t}
          <div class={['word stack close', { lit: lit.has(index) }]}>
            <bdi class="wraps">{word.form}</bdi>
            {#each layers as layer (layer)}
              {const label = $derived(`${owner} ${NAMES[layer]} of word ${index + 1}, ${word.form}`)}
              {const value = $derived(`${word[layer] ?? ''}`)}
              {const options = $derived(optionsOf(layer, index, value))}
              {const onchange = (text: string): void => set(index, layer, text)}
              {#if options}
                <Select {label} look="unseen" none="no {NAMES[layer]}" {options} {value} {onchange} />
              {:else}
                <input
                  type="text"
                  dir="auto"
                  aria-label={label}
                  placeholder={NAMES[layer]}
                  maxlength="200"
                  autocapitalize="off"
                  {value}
                  oninput={(event) => onchange(event.currentTarget.value)}
                />
              {/if}
            {/each}
          </div>
        {/if}
      {/each}
      {#if fields.includes('words')}
        {const parts = $derived(token.words.length > 1 ? token.words : [])}
        <input
          type="text"
          dir="auto"
          class="whole"
          aria-label="{owner} words of token {t + 1}, {token.form}"
          placeholder="its words"
          maxlength="60"
          autocapitalize="off"
          value={typing?.token === t ? typing.text : parts.map(({ form }) => form).join(' ')}
          oninput={(event) => typeWords(t, event.currentTarget.value)}
          onblur={() => (typing = null)}
        />
      {/if}
      {#if fields.includes('opens') && t > 0}
        <label class="field whole">
          <input
            type="checkbox"
            aria-label="New sentence at {owner.toLowerCase()} token {t + 1}, {token.form}"
            checked={token.opens}
            onchange={(event) => onchange(setOpens(side, t, event.currentTarget.checked))}
          />
          new sentence
        </label>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.1rem, 1fr));
    gap: var(--space-1);
  }

  li {
    align-content: start;
    align-items: stretch;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
  }

  li:has(.word + .word) {
    grid-column: span 2;
  }

  .word {
    min-width: 3rem;
    flex: 1 1 auto;
  }

  .word:has(:global(select), input) {
    flex-basis: 5rem;
  }

  bdi {
    border-radius: 0.25rem;
    font-weight: 600;
    text-align: center;
  }

  .lit bdi {
    background: var(--accent);
    color: var(--on-accent);
  }

  ul :global(select),
  input[type='text'] {
    width: 100%;
    min-height: 1.875rem;
    padding: 0 var(--space-1);
    font-size: 0.8125rem;
  }

  .whole {
    width: 100%;
  }

  label {
    gap: var(--space-1);
    font-size: 0.6875rem;
    white-space: nowrap;
  }
</style>
