<script lang="ts">
  import { CONTENT_RELATIONS, FUNCTIONAL_RELATIONS, UPOS_TAGS } from '../../../engine/corpus/ud.ts';
  import { setOpens, setTokenWords, setWord } from '../../../engine/playground/edits.ts';
  import { EXAMPLE_ROOT, placedWords, type Annotation } from '../../../engine/playground/example.ts';
  import type { Field } from '../../../lessons/lesson.ts';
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
  const CHOICES = {
    upos: [...UPOS_TAGS],
    deprel: [...CONTENT_RELATIONS, ...FUNCTIONAL_RELATIONS, 'punct'].sort(),
    spans: ['O', ...['PER', 'ORG', 'LOC'].flatMap((type) => [`B-${type}`, `I-${type}`])],
  };

  const words = $derived(placedWords(side));
  const shownNames = $derived(
    Object.entries(NAMES).flatMap(([field, name]) => (fields.includes(field as Field) ? [name] : [])),
  );
  const typedFields = $derived(
    (['xpos', 'lemma', 'feats'] as const).filter((field) => fields.includes(field)),
  );
  const nameOf = (index: number): string => `word ${index + 1}, ${words[index].form}`;
  const set = (index: number, field: Exclude<keyof typeof NAMES, 'head'>, value: string): void =>
    onchange(setWord(side, index, { [field]: value.trim() || undefined }));

  /** A token's words as they are being typed, and the side before the first key. */
  let typing = $state.raw<{ token: number; text: string; from: Annotation } | null>(null);

  /** At each key: a change on leaving the field would move whatever is being clicked. */
  function typeWords(token: number, text: string): void {
    typing = { token, text, from: typing?.token === token ? typing.from : side };
    onchange(setTokenWords(typing.from, token, text.split(/\s+/).filter(Boolean).slice(0, 20)));
  }
</script>

{#snippet choice(index: number, field: keyof typeof CHOICES)}
  {const value = $derived(words[index][field] ?? '')}
  <Select
    label="{owner} {NAMES[field]} of {nameOf(index)}"
    look="unseen"
    none="no {NAMES[field]}"
    options={[...new Set([...CHOICES[field], value || CHOICES[field][0]])]}
    {value}
    onchange={(chosen) => set(index, field, chosen)}
  />
{/snippet}

{#if shownNames.length > 1}<p class="note">Under each word: {shownNames.join(', ')}.</p>{/if}
{#if fields.includes('words')}<p class="note">
    To part a token into words, type them with spaces between.
  </p>{/if}
<ul class="plain-list" {dir}>
  {#each side as token, t (t)}
    <li dir="ltr">
      {#each words as word, index (index)}
        {#if word.token === t}
          <div class={['word stack close', { lit: lit.has(index) }]}>
            <bdi>{word.form}</bdi>
            {#if fields.includes('upos')}{@render choice(index, 'upos')}{/if}
            {#each typedFields as field (field)}
              <input
                type="text"
                dir="auto"
                aria-label="{owner} {NAMES[field]} of {nameOf(index)}"
                placeholder={NAMES[field]}
                maxlength="200"
                autocapitalize="off"
                value={word[field] ?? ''}
                oninput={(event) => set(index, field, event.currentTarget.value)}
              />
            {/each}
            {#if fields.includes('head')}
              <select
                aria-label="{owner} head of {nameOf(index)}"
                value={String(word.head ?? '')}
                onchange={({ currentTarget: { value } }) =>
                  onchange(setWord(side, index, { head: value === '' ? undefined : Number(value) }))}
              >
                <option value="">no head</option>
                <option value={String(EXAMPLE_ROOT)}>root</option>
                {#each words as other, head (head)}
                  {#if head !== index && other.sentence === word.sentence}<option value={String(head)}>
                      {other.form} ({head + 1})
                    </option>{/if}
                {/each}
              </select>
            {/if}
            {#if fields.includes('deprel')}{@render choice(index, 'deprel')}{/if}
            {#if fields.includes('spans')}{@render choice(index, 'spans')}{/if}
          </div>
        {/if}
      {/each}
      {#if fields.includes('words')}
        <input
          type="text"
          dir="auto"
          class="whole"
          aria-label="{owner} words of token {t + 1}, {token.form}"
          placeholder="its words"
          maxlength="60"
          autocapitalize="off"
          value={typing?.token === t
            ? typing.text
            : token.words.length > 1
              ? token.words.map(({ form }) => form).join(' ')
              : ''}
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
    display: flex;
    max-width: 100%;
    flex-wrap: wrap;
    align-content: start;
    gap: var(--space-1);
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
    overflow-wrap: anywhere;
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
