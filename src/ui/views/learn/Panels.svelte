<script lang="ts">
  import type { Selection } from '../../../engine/analysis/selection.ts';
  import type { Example } from '../../../engine/playground/example.ts';
  import type { Scored } from '../../../engine/playground/score.ts';
  import { percent } from '../../../engine/primitives/numbers.ts';
  import { isEnhanced, type Metric } from '../../../engine/scoring/metrics/metrics.ts';
  import {
    averageFormulas,
    bleuFormulas,
    metricFormulas,
    tagFormulas,
    verdictFormulas,
  } from '../../../lessons/formulas.ts';
  import { GLOSSARY } from '../../../lessons/glossary.ts';
  import type { Panel, PanelChoice } from '../../../lessons/lesson.ts';
  import { blankNotes, bleuNote } from '../../../lessons/notes.ts';
  import { STATUS_WORDS } from '../../wording.ts';
  import ConfusionMatrix from '../result/ConfusionMatrix.svelte';
  import Formulas from './Formulas.svelte';
  import Ngrams from './Ngrams.svelte';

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
  const panel = $derived(panels.find((each) => each === choice.formula) ?? panels[0]);
  const tags = $derived(Object.keys(upos.perTag));
  const tag = $derived(tags.find((each) => each === (choice.tag ?? 'NOUN')) ?? tags[0]);

  const isMetric = (each: Panel): each is Metric => each in report.metrics;
  const statusOf = (each: Panel): string | null =>
    each === 'verdict' || each === 'bleu'
      ? null
      : STATUS_WORDS[isMetric(each) ? report.metrics[each].status : upos.status];

  function headline(each: Panel): [title: string, value: string] {
    if (isMetric(each)) return [`${each} F1`, percent(report.metrics[each].f1)];
    const { verdict, bleu } = report.tokenization.tokens;
    const titles: Record<typeof each, [string, string]> = {
      verdict: ['Verdict', verdict],
      bleu: ['BLEU', percent(bleu.score)],
      tag: [`${tag === '_' ? 'One tag’s' : tag} F1`, percent(upos.perTag[tag].f1)],
      averages: ['Macro F1', percent(upos.macroF1)],
      matrix: ['Accuracy', percent(upos.accuracy)],
    };
    return titles[each];
  }
</script>

{#if panels.length > 1}
  <div class="figures" role="radiogroup" aria-label="Formulas shown">
    {#each panels as each (each)}
      {const [title, value] = $derived(headline(each))}
      <label class="choice">
        <input
          type="radio"
          {name}
          checked={each === panel}
          onchange={() => (choice = { ...choice, formula: each })}
        />
        <span>{title}</span>
        <strong>{statusOf(each) ? '–' : value}</strong>
      </label>
    {/each}
  </div>
{/if}

{#if isMetric(panel)}<p class="note">
    {GLOSSARY[panel]}{isEnhanced(panel) ? ' Here the basic tree stands in for that graph.' : ''}
  </p>{/if}
{#if statusOf(panel)}
  <p>{statusOf(panel)}. Fill in that layer on both sides to see this score.</p>
{:else if isMetric(panel)}
  <Formulas formulas={metricFormulas(report, panel)} {onpoint} />
{:else if panel === 'verdict'}
  <Formulas formulas={verdictFormulas(report)} {onpoint} />
{:else if panel === 'bleu'}
  <Formulas formulas={bleuFormulas(report)} {onpoint} />
  {#if bleuNote(report.tokenization.tokens.bleu)}<p>{bleuNote(report.tokenization.tokens.bleu)}</p>{/if}
  <Ngrams evaluation={scored.evaluation} />
{:else if panel === 'averages'}
  <Formulas formulas={averageFormulas(report)} {onpoint} />
{:else if panel === 'tag'}
  <label class="field">
    Scores for the tag
    <select value={tag} onchange={(event) => (choice = { ...choice, tag: event.currentTarget.value })}>
      {#each tags as each (each)}<option>{each}</option>{/each}
    </select>
  </label>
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
{#each statusOf(panel) ? [] : blankNotes(example, panel) as note (note)}<p>{note}</p>{/each}

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.25rem, 1fr));
    gap: var(--space-1);
  }

  .figures label {
    display: grid;
    padding: var(--space-1);
    text-align: center;
    border: 1px solid var(--line);
    line-height: 1.3;
  }

  .figures span {
    color: var(--muted);
    font-size: var(--text-tiny);
    white-space: nowrap;
  }

  strong {
    font-size: var(--text-large);
  }

  .figures label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);
  }
</style>
