<script lang="ts">
  import { counted, integer, percent } from '../../../engine/primitives/numbers.ts';
  import type { Bleu } from '../../../engine/scoring/metrics/bleu.ts';
  import type { Verdict } from '../../../engine/scoring/metrics/tokenization.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import type { ChartModels } from '../../widgets/chart-model.ts';
  import Chart from '../../widgets/Chart.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Numbers from '../../widgets/Numbers.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import { surplusText } from '../../wording.ts';
  import Regions from './Regions.svelte';

  let { report, ask, view, onopen, characterBleu }: ResultProps & { characterBleu: () => Promise<Bleu> } =
    $props();

  const levels = $derived(viewChoice(view, 'level', { tokens: 'Tokens', words: 'Words' }));
  const level = $derived(levels.value);
  const scores = $derived(report.tokenization[level]);

  const openVerdict = (verdict: Verdict | 'exact' | 'inexact'): void =>
    onopen({ kind: 'verdict', level, verdict });
  const NAMES = { perfect: 'Perfect', under: 'Under', over: 'Over' };
  const TONES = { perfect: 'line-strong', under: 'under', over: 'over' } as const;

  const model: ChartModels['bars'] = $derived({
    title: 'Sentences by verdict',
    categoryName: 'Verdict',
    valueName: 'Sentences',
    horizontal: true,
    rows: (['under', 'perfect', 'over'] as const).map((verdict) => ({
      label: NAMES[verdict],
      value: scores.sentences[verdict],
      tone: TONES[verdict],
      open: () => openVerdict(verdict),
    })),
  });

  const { bleu } = $derived(scores);
  const openInexact = (): void => openVerdict('inexact');
  const ngrams = (items: 'matched' | 'unmatched') => (n: number) => () =>
    onopen({ kind: 'ngrams', level, n: n + 1, items });
  let tracing = $state(false);

  const missingOrder = $derived(bleu.totals.indexOf(0) + 1);
  const onlyTooShort = $derived(missingOrder > 0 && bleu.matches.indexOf(0) + 1 === missingOrder);
</script>

<div class="row">
  <Segmented label="Level" {...levels} />
  <p class="note">
    {level === 'tokens'
      ? 'Tokens as they stand in the text.'
      : 'Syntactic words, with multi-word tokens opened up.'}
  </p>
</div>

<div class="columns">
  <Section title="Count verdict">
    <Numbers
      numbers={[
        {
          label: 'Corpus',
          term: 'Verdict',
          value: NAMES[scores.verdict],
          open: () => openVerdict(scores.verdict),
        },
        { label: `Gold ${level}`, value: integer(scores.gold) },
        { label: `System ${level}`, value: integer(scores.system) },
      ]}
    />
    <Chart kind="bars" {model} />
    <p class="note">
      Of {counted(scores.sentences.perfect, 'sentence')} with a perfect count,
      <button class="link" onclick={() => openVerdict('exact')}>
        {counted(scores.sentences.exact, 'is', 'are')} exact
      </button>{scores.sentences.exact < scores.sentences.perfect
        ? '. In the rest, mistakes cancel out.'
        : '.'}
    </p>
  </Section>
  <Section title="BLEU">
    <Numbers
      numbers={[
        { label: 'BLEU-4', term: 'BLEU', value: percent(bleu.score), open: openInexact },
        { term: 'Brevity penalty', value: bleu.brevityPenalty.toFixed(4) },
      ]}
    />
    <DataTable
      caption="BLEU by order"
      rows={[0, 1, 2, 3]}
      columns={[
        { label: 'Order', text: (n) => `BLEU-${n + 1}` },
        { label: 'Score', strong: true, text: (n) => percent(bleu.cumulative[n]), open: () => openInexact },
        {
          label: 'Precision',
          term: 'n-gram precision',
          text: (n) => percent(bleu.precisions[n]),
          open: ngrams('unmatched'),
        },
        {
          label: 'n-grams matched',
          text: (n) => `${integer(bleu.matches[n])} of ${integer(bleu.totals[n])}`,
          open: ngrams('matched'),
        },
      ]}
    />
    {#if onlyTooShort}
      <p class="note">
        BLEU-4 is 0 only because the text has no {missingOrder}-grams: no sentence has {missingOrder}
        {level}. Read BLEU-{missingOrder - 1} instead.
      </p>
    {/if}
    <details bind:open={tracing}>
      <summary>BLEU over characters, to trace a published score</summary>
      {#if tracing}
        <Awaited load={characterBleu}>
          {#snippet children({ score })}
            <p class="note">
              Character-level BLEU is <strong>{percent(score)}</strong>. NLTK’s <code>corpus_bleu</code> gives this
              when it is passed whole lines in place of token lists. It does not measure tokenization.
            </p>
          {/snippet}
        </Awaited>
      {/if}
    </details>
  </Section>
</div>

<Regions {report} {ask} {view} {onopen} />
<Section title="Surplus per sentence" note="Below 0 a sentence is under-tokenized, above 0 over-tokenized.">
  <Awaited load={() => ask('surplusHistogram', level)}>
    {#snippet children(bins)}
      <Chart
        kind="bars"
        model={{
          title: 'Sentences by surplus',
          categoryName: `System ${level} less gold ${level}`,
          valueName: 'Sentences',
          rows: bins.map(({ surplus, sentences }) => ({
            label: surplusText(surplus),
            value: sentences,
            tone: surplus === 0 ? 'line-strong' : surplus < 0 ? 'under' : 'over',
            open: () => onopen({ kind: 'surplus', level, surplus }),
          })),
        }}
      />
    {/snippet}
  </Awaited>
</Section>
