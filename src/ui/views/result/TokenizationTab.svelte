<script lang="ts">
  import type { Bleu } from '../../../engine/scoring/metrics/bleu.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Segmented from '../../widgets/Segmented.svelte';
  import BleuScores from './BleuScores.svelte';
  import CountVerdict from './CountVerdict.svelte';
  import Patterns from './Patterns.svelte';
  import Regions from './Regions.svelte';
  import SurplusHistogram from './SurplusHistogram.svelte';

  let { report, ask, view, onopen, characterBleu }: ResultProps & { characterBleu: () => Promise<Bleu> } =
    $props();

  const level = $derived(view.choice('level', ['tokens', 'words']));
  const scores = $derived(report.tokenization[level]);
</script>

<div class="row">
  <Segmented
    label="Level"
    options={[
      ['tokens', 'Tokens'],
      ['words', 'Words'],
    ]}
    value={level}
    onchange={(value) => view.set({ level: value })}
  />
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
<SurplusHistogram {level} {ask} {onopen} />
