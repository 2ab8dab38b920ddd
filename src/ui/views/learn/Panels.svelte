<script lang="ts">
  import { forEachNgram, type NgramOutcome } from '../../../engine/analysis/ngrams.ts';
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import { tokenForms } from '../../../engine/corpus/text.ts';
  import type { Example } from '../../../engine/playground/example.ts';
  import type { Scored } from '../../../engine/playground/score.ts';
  import { isEnhanced } from '../../../engine/scoring/metrics/item-metrics.ts';
  import {
    averageFormulas,
    bleuFormulas,
    metricFormulas,
    tagFormulas,
    verdictFormulas,
    wordAccuracyFormulas,
    blankNotes,
    bleuNote,
  } from '../../../lessons/formulas.ts';
  import { GLOSSARY } from '../../../lessons/glossary.ts';
  import type { Panel, PanelChoice } from '../../../lessons/lesson.ts';
  import Segmented from '../../widgets/Segmented.svelte';
  import Select from '../../widgets/Select.svelte';
  import ConfusionMatrix from '../result/ConfusionMatrix.svelte';
  import Formulas from './Formulas.svelte';
  import { chosenPanel, chosenTag, headlineOf, isMetric } from './headlines.ts';

  interface Props {
    example: Example;
    scored: Scored;
    panels: Panel[];
    choice: PanelChoice;
    onpoint: (selection: Selection | null) => void;
  }

  let { example, scored, panels, choice = $bindable(), onpoint }: Props = $props();
  const name = $props.id();

  const { report } = $derived(scored);
  const { upos } = $derived(report.tags);
  const panel = $derived(chosenPanel(panels, choice));
  const tag = $derived(chosenTag(report, choice));
  const { lack } = $derived(headlineOf(report, panel, choice));

  let order = $state('1');

  const MARKS = { matched: '✓', clipped: 'clipped', unmatched: '✗' };

  const ngrams = $derived.by(() => {
    const { evaluation } = scored;
    const found: { text: string; outcome: NgramOutcome }[] = [];
    forEachNgram(evaluation, 'tokens', Number(order), (_, first, outcome) =>
      found.push({ text: tokenForms(evaluation.system, first, first + Number(order)).join(' '), outcome }),
    );
    return found;
  });
</script>

{#if panels.length > 1}
  <div class="tiles" role="radiogroup" aria-label="Formulas shown">
    {#each panels as each (each)}
      {const { title, value } = $derived(headlineOf(report, each, choice))}
      <label class="choice">
        <input
          type="radio"
          {name}
          checked={each === panel}
          onchange={() => (choice = { ...choice, formula: each })}
        />
        <span class="tiny nowrap">{title}</span>
        <strong class="bigger">{value}</strong>
      </label>
    {/each}
  </div>
{/if}

{#if isMetric(panel)}<p class="note">
    {GLOSSARY[panel]}{isEnhanced(panel) ? ' Here the basic tree stands in for that graph.' : ''}
  </p>{/if}
{#if lack}
  <p>{lack}. Fill in that layer on both sides to see this score.</p>
{:else if isMetric(panel)}
  <Formulas formulas={metricFormulas(report, panel)} {onpoint} />
{:else if panel === 'word-accuracy'}
  <Formulas formulas={wordAccuracyFormulas(report)} {onpoint} />
{:else if panel === 'verdict'}
  <Formulas formulas={verdictFormulas(report)} {onpoint} />
{:else if panel === 'bleu'}
  <Formulas formulas={bleuFormulas(report)} {onpoint} />
  {#if bleuNote(report.tokenization.tokens.bleu)}<p>{bleuNote(report.tokenization.tokens.bleu)}</p>{/if}
  <Segmented
    label="n-grams listed"
    options={['1', '2', '3', '4'].map((n) => [n, `${n}-grams`] as const)}
    bind:value={order}
  />
  <ul class="plain-list row close small" aria-label="The system’s n-grams">
    {#each ngrams as { text, outcome }, i (i)}
      <li class="wraps {outcome}"><bdi>{text}</bdi> <small>{MARKS[outcome]}</small></li>
    {:else}
      <li>No sentence is that long.</li>
    {/each}
  </ul>
{:else if panel === 'averages'}
  <Formulas formulas={averageFormulas(report)} {onpoint} />
{:else if panel === 'tag'}
  <Select
    label="Scores for the tag"
    options={Object.keys(upos.perTag)}
    value={tag}
    onchange={(tag) => (choice = { ...choice, tag })}
  />
  <Formulas formulas={tagFormulas(report, tag)} {onpoint} />
{:else}
  {const point = (gold: string | null, system: string | null): void =>
    onpoint({ kind: 'cell', layer: 'upos', gold, system })}
  <ConfusionMatrix
    title="Confusion matrix"
    cells={upos.confusion}
    mode="counts"
    perTag={upos.perTag}
    onopen={point}
    onpoint={point}
  />
{/if}
{#each lack ? [] : blankNotes(example, panel) as note (note)}<p>{note}</p>{/each}

<style>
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
