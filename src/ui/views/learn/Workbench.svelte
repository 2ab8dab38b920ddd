<script lang="ts">
  import { forEachNgram, type NgramOutcome } from '../../../engine/analysis/ngrams.ts';
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import { tokenForms } from '../../../engine/corpus/text.ts';
  import type { Annotation, Example } from '../../../engine/playground/example.ts';
  import { highlightOf } from '../../../engine/playground/highlight.ts';
  import type { Scored } from '../../../engine/playground/score.ts';
  import type { Role } from '../../../engine/problems/notice.ts';
  import { isEnhanced } from '../../../engine/scoring/metrics/item-metrics.ts';
  import { blankNotes, bleuNote, metricOf, workingOf } from '../../../lessons/formulas.ts';
  import { GLOSSARY } from '../../../lessons/glossary.ts';
  import type { Field, Panel, PanelChoice } from '../../../lessons/lesson.ts';
  import Segmented from '../../widgets/Segmented.svelte';
  import Select from '../../widgets/Select.svelte';
  import { capitalised } from '../../wording.ts';
  import ConfusionMatrix from '../result/ConfusionMatrix.svelte';
  import AlignedWords from '../sentences/AlignedWords.svelte';
  import Boundaries from '../sentences/Boundaries.svelte';
  import { WORD_LAYERS } from '../sentences/drawings.ts';
  import CutEditor from './CutEditor.svelte';
  import Formulas from './Formulas.svelte';
  import WordEditor from './WordEditor.svelte';

  interface Props {
    example: Example;
    scored: Scored;
    /** The sides that can be changed. */
    roles: readonly Role[];
    fields: Field[];
    panels: Panel[];
    choice?: PanelChoice;
    onchange: (example: Example) => void;
  }

  let { example, scored, roles, fields, panels, choice = $bindable({}), onchange }: Props = $props();
  const name = $props.id();
  let order = $state('1');
  let pointed = $state.raw<Selection | null>(null);

  const { evaluation, report } = $derived(scored);
  const light = $derived(highlightOf(evaluation, pointed));
  const dir = $derived(light.sentences[0].rightToLeft ? 'rtl' : 'ltr');
  const hasWords = $derived(fields.some((field) => field !== 'cuts'));
  const layers = $derived(WORD_LAYERS.filter((layer) => fields.includes(layer)));

  const { confusion, perTag } = $derived(report.tags.upos);
  const tags = $derived(Object.keys(perTag));
  const tag = $derived(tags.find((each) => each === (choice.tag ?? 'NOUN')) ?? tags[0]);
  const workings = $derived(panels.map((id) => ({ id, ...workingOf(report, id, tag) })));
  const shown = $derived(workings.find(({ id }) => id === choice.formula) ?? workings[0]);
  const { id: panel, title, value, lack, formulas } = $derived(shown);
  const metric = $derived(metricOf(panel));

  const choose = (formula: Panel): unknown => (choice = { ...choice, formula });
  const pointAt = (gold: string | null, system: string | null): unknown =>
    (pointed = { kind: 'cell', layer: 'upos', gold, system });

  const MARKS = { matched: '✓', clipped: 'clipped', unmatched: '✗' };

  function ngrams(n: number): { text: string; outcome: NgramOutcome }[] {
    const found: ReturnType<typeof ngrams> = [];
    forEachNgram(evaluation, 'tokens', n, (_, first, outcome) =>
      found.push({ text: tokenForms(evaluation.system, first, first + n).join(' '), outcome }),
    );
    return found;
  }
</script>

<div class={['stack bench', { trees: fields.includes('head'), tags: fields.join() === 'upos' }]}>
  <div class="stack screen-only">
    <!-- It stays in view for as long as an editor does. -->
    <div class="pinned floating row spread">
      {#if panels.length > 1}
        <Select
          label="Score kept in view"
          look="unseen"
          options={workings.map(({ id, title }) => [id, title] as const)}
          value={panel}
          onchange={choose}
        />
      {:else}<span>{title}</span>{/if}
      <output aria-label="{title} now">{value}</output>
    </div>
    {#each roles as role (role)}
      {const owner = $derived(capitalised(role))}
      {const editor = $derived({ owner, dir, side: example[role] } as const)}
      {const edit = (side: Annotation): void => onchange({ ...example, [role]: side })}
      <section class="panel stack snug" aria-label="{owner} annotation">
        <h2 class="minor">{roles.length > 1 ? owner : 'Change the system'}</h2>
        {#if fields.includes('cuts')}
          <p class="note">
            Click between characters to split or merge. By keyboard: the arrow keys, then Space.
          </p>
          <CutEditor {...editor} lit={light.tokens[role]} onchange={edit} />
        {/if}
        {#if hasWords}
          <WordEditor {...editor} {fields} lit={light.words[role]} onchange={edit} />
        {/if}
      </section>
    {/each}
  </div>

  <section class="panel stack snug scores" aria-label="Scores">
    <h2 class="minor">What the scorer sees</h2>
    <div role="group" aria-label="Alignment">
      {#each light.sentences as sentence (sentence.index)}
        {#if hasWords}
          <AlignedWords {sentence} {layers} trees={fields.includes('head')} />
        {:else}<Boundaries {sentence} />{/if}
      {/each}
    </div>
    {#if panels.length > 1}
      <div class="tiles" role="radiogroup" aria-label="Formulas shown">
        {#each workings as { id, title, value } (id)}
          <label class="choice">
            <input type="radio" {name} checked={id === panel} onchange={() => choose(id)} />
            <span class="tiny nowrap">{title}</span>
            <strong class="bigger">{value}</strong>
          </label>
        {/each}
      </div>
    {/if}
    {#if metric === panel}
      <p class="note">
        {GLOSSARY[metric]}{isEnhanced(metric) ? ' Here the basic tree stands in for that graph.' : ''}
      </p>
    {/if}
    {#if lack}
      <p>{lack}. Fill in that layer on both sides to see this score.</p>
    {:else if panel === 'matrix'}
      <ConfusionMatrix
        title="Confusion matrix"
        cells={confusion}
        mode="counts"
        {perTag}
        onopen={pointAt}
        onpoint={pointAt}
      />
    {:else}
      {#if panel === 'tag'}
        <Select
          label="Scores for the tag"
          options={tags}
          value={tag}
          onchange={(tag) => (choice = { ...choice, tag })}
        />
      {/if}
      <Formulas {formulas} onpoint={(selection) => (pointed = selection)} />
    {/if}
    {#if panel === 'bleu'}
      {const note = $derived(bleuNote(report.tokenization.tokens.bleu))}
      {#if note}<p>{note}</p>{/if}
      <Segmented
        label="n-grams listed"
        options={['1', '2', '3', '4'].map((n) => [n, `${n}-grams`] as const)}
        bind:value={order}
      />
      <ul class="plain-list row close small" aria-label="The system’s n-grams">
        {#each ngrams(Number(order)) as { text, outcome }, i (i)}
          <li class="wraps {outcome}"><bdi>{text}</bdi> <small>{MARKS[outcome]}</small></li>
        {:else}
          <li>No sentence is that long.</li>
        {/each}
      </ul>
    {/if}
    {#each lack ? [] : blankNotes(example, panel) as note (note)}<p>{note}</p>{/each}
    <p class="note screen-only">Point at a number, or tap it, to light up what it counts.</p>
  </section>
</div>

<style>
  .bench {
    align-items: start;
  }

  @media screen and (min-width: 60rem) {
    .bench {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }

    .tags {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    }

    /* A tree needs its width at any size of type, so it goes below the editor where both do not fit. */
    .trees {
      display: flex;
      flex-wrap: wrap;
    }

    .trees > :global(*) {
      min-width: 0;
      flex: 1 1 20rem;
    }

    .bench > .scores {
      flex-basis: 44rem;
      position: sticky;
      top: var(--space-2);
    }
  }

  .pinned {
    position: sticky;
    z-index: 2;
    top: var(--space-1);
    padding: var(--space-1) var(--space-3);
    border-color: var(--accent);
  }

  output {
    font-size: var(--text-title);
    font-weight: 650;
  }

  :global(html):has(.pinned) {
    scroll-padding-top: 4rem;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.75rem, 1fr));
    gap: var(--space-1);
  }

  .tiles label {
    display: grid;
    padding: var(--space-1);
    text-align: center;
    border: 1px solid var(--line);
    line-height: 1.3;
  }

  .tiles label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);
  }

  li {
    padding: 0.1rem var(--space-2);
    border-radius: var(--radius-small);
    background: var(--accent-soft);
  }

  .clipped {
    background: var(--caution-soft);
  }

  .unmatched {
    background: var(--wrong-soft);
  }
</style>
