<script lang="ts">
  import type { Bleu } from '../../../engine/scoring/metrics/bleu.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import BarChart from '../../widgets/BarChart.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import { surplusText } from '../../wording.ts';
  import BleuScores from './BleuScores.svelte';
  import CountVerdict from './CountVerdict.svelte';
  import Patterns from './Patterns.svelte';
  import Regions from './Regions.svelte';

  let { report, ask, view, onopen, characterBleu }: ResultProps & { characterBleu: () => Promise<Bleu> } =
    $props();

  const levels = $derived(viewChoice(view, 'level', { tokens: 'Tokens', words: 'Words' }));
  const level = $derived(levels.value);
  const scores = $derived(report.tokenization[level]);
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
  <CountVerdict {scores} {level} onopen={(verdict) => onopen({ kind: 'verdict', level, verdict })} />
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
      <BarChart
        model={{
          title: 'Sentences by surplus',
          categoryName: `System ${level} less gold ${level}`,
          valueName: 'Sentences',
          bars: bins.map(({ surplus, sentences }) => ({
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
