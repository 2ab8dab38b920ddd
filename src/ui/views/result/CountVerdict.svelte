<script lang="ts">
  import { counted, integer } from '../../../engine/primitives/numbers.ts';
  import type { Level } from '../../../engine/scoring/metrics/segments.ts';
  import type { LevelScores, Verdict } from '../../../engine/scoring/metrics/tokenization.ts';
  import BarChart from '../../widgets/BarChart.svelte';
  import Numbers from '../../widgets/Numbers.svelte';
  import Section from '../../widgets/Section.svelte';
  import type { BarChartModel } from '../../widgets/chart-model.ts';

  let {
    scores,
    level,
    onopen,
  }: { scores: LevelScores; level: Level; onopen: (verdict: Verdict | 'exact') => void } = $props();

  const NAMES = { perfect: 'Perfect', under: 'Under', over: 'Over' };
  const TONES = { perfect: 'line-strong', under: 'under', over: 'over' } as const;

  const model: BarChartModel = $derived({
    title: 'Sentences by verdict',
    categoryName: 'Verdict',
    valueName: 'Sentences',
    horizontal: true,
    bars: (['under', 'perfect', 'over'] as const).map((verdict) => ({
      label: NAMES[verdict],
      value: scores.sentences[verdict],
      tone: TONES[verdict],
      open: () => onopen(verdict),
    })),
  });
</script>

<Section title="Count verdict">
  <Numbers
    numbers={[
      { label: 'Corpus', term: 'Verdict', value: NAMES[scores.verdict], open: () => onopen(scores.verdict) },
      { label: `Gold ${level}`, value: integer(scores.gold) },
      { label: `System ${level}`, value: integer(scores.system) },
    ]}
  />
  <BarChart {model} />
  <p class="note">
    Of {counted(scores.sentences.perfect, 'sentence')} with a perfect count,
    <button class="link" onclick={() => onopen('exact')}>
      {counted(scores.sentences.exact, 'is', 'are')} exact
    </button>{scores.sentences.exact < scores.sentences.perfect ? '. In the rest, mistakes cancel out.' : '.'}
  </p>
</Section>
