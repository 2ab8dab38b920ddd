<script lang="ts">
  import { counted, integer } from '../../../engine/primitives/numbers.ts';
  import type { Bleu } from '../../../engine/scoring/metrics/bleu.ts';
  import type { Verdict } from '../../../engine/scoring/metrics/tokenization.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import type { BarChartModel } from '../../widgets/chart-model.ts';
  import Chart from '../../widgets/Chart.svelte';
  import Numbers from '../../widgets/Numbers.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import { surplusText } from '../../wording.ts';
  import BleuScores from './BleuScores.svelte';
  import Patterns from './Patterns.svelte';
  import Regions from './Regions.svelte';

  let { report, ask, view, onopen, characterBleu }: ResultProps & { characterBleu: () => Promise<Bleu> } =
    $props();

  const levels = $derived(viewChoice(view, 'level', { tokens: 'Tokens', words: 'Words' }));
  const level = $derived(levels.value);
  const scores = $derived(report.tokenization[level]);

  const openVerdict = (verdict: Verdict | 'exact'): void => onopen({ kind: 'verdict', level, verdict });
  const NAMES = { perfect: 'Perfect', under: 'Under', over: 'Over' };
  const TONES = { perfect: 'line-strong', under: 'under', over: 'over' } as const;

  const model: BarChartModel = $derived({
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
  <BleuScores
    bleu={scores.bleu}
    {characterBleu}
    onngrams={(n, items) => onopen({ kind: 'ngrams', level, n, items })}
    {level}
    onopen={() => onopen({ kind: 'verdict', level, verdict: 'inexact' })}
  />
</div>

<Regions counts={report.tokenization.tokens.regions} {ask} {onopen} />
<Patterns {ask} {view} {onopen} />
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
