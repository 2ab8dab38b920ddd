<script lang="ts">
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import type { Example } from '../../../engine/playground/example.ts';
  import { highlightOf } from '../../../engine/playground/highlight.ts';
  import type { Scored } from '../../../engine/playground/score.ts';
  import type { Role } from '../../../engine/problems/notice.ts';
  import type { Field, Panel, PanelChoice } from '../../../lessons/lesson.ts';
  import Select from '../../widgets/Select.svelte';
  import { capitalised } from '../../wording.ts';
  import AlignedWords from '../sentences/AlignedWords.svelte';
  import Boundaries from '../sentences/Boundaries.svelte';
  import CutEditor from './CutEditor.svelte';
  import { chosenPanel, headlineOf } from './headlines.ts';
  import Panels from './Panels.svelte';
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
  let pointed = $state.raw<Selection | null>(null);

  const light = $derived(highlightOf(scored.evaluation, pointed));
  const dir = $derived(light.sentences[0].rightToLeft ? 'rtl' : 'ltr');
  const wordFields = $derived(fields.filter((field) => field !== 'cuts'));
  const layers = $derived(
    (['upos', 'xpos', 'lemma', 'feats'] as const).filter((layer) => fields.includes(layer)),
  );

  const panel = $derived(chosenPanel(panels, choice));
  const { title, value } = $derived(headlineOf(scored.report, panel, choice));
</script>

<div
  class={[
    'stack',
    'bench',
    { trees: fields.includes('head'), tags: fields.length === 1 && fields[0] === 'upos' },
  ]}
>
  <div class="stack screen-only">
    <!-- It stays in view for as long as an editor does. -->
    <div class="pinned floating row spread">
      {#if panels.length > 1}
        <Select
          label="Score kept in view"
          look="unseen"
          options={panels.map((each) => [each, headlineOf(scored.report, each, choice).title] as const)}
          value={panel}
          onchange={(formula) => (choice = { ...choice, formula })}
        />
      {:else}<span>{title}</span>{/if}
      <output aria-label="{title} now">{value}</output>
    </div>
    {#each roles as role (role)}
      <section class="panel stack snug" aria-label="{capitalised(role)} annotation">
        <h2 class="minor">{roles.length > 1 ? capitalised(role) : 'Change the system'}</h2>
        {#if fields.includes('cuts')}
          <p class="note">
            Click between characters to split or merge. By keyboard: the arrow keys, then Space.
          </p>
          <CutEditor
            label="{capitalised(role)} token boundaries"
            side={example[role]}
            {dir}
            lit={light.tokens[role]}
            onchange={(side) => onchange({ ...example, [role]: side })}
          />
        {/if}
        {#if wordFields.length > 0}
          <WordEditor
            owner={capitalised(role)}
            side={example[role]}
            fields={wordFields}
            {dir}
            lit={light.words[role]}
            onchange={(side) => onchange({ ...example, [role]: side })}
          />
        {/if}
      </section>
    {/each}
  </div>

  <section class="panel stack snug scores" aria-label="Scores">
    <h2 class="minor">What the scorer sees</h2>
    <div role="group" aria-label="Alignment">
      {#each light.sentences as sentence (sentence.index)}
        {#if wordFields.length === 0}<Boundaries {sentence} />{:else}<AlignedWords
            {sentence}
            {layers}
            trees={fields.includes('head')}
          />{/if}
      {/each}
    </div>
    <Panels {example} {scored} {panels} bind:choice onpoint={(selection) => (pointed = selection)} />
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
</style>
