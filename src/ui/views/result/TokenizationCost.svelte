<script lang="ts">
  import { WORD_OUTCOMES, type TagMetric } from '../../../engine/analysis/breakdowns/word-outcomes.ts';
  import { percent } from '../../../engine/primitives/numbers.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import BarChart from '../../widgets/BarChart.svelte';
  import Figures from '../../widgets/Figures.svelte';
  import Section from '../../widgets/Section.svelte';
  import { WORD_OUTCOME_NAMES } from '../../wording.ts';

  let { metric, report, ask, onopen }: { metric: TagMetric } & Omit<ResultProps, 'view'> = $props();

  const TONES = {
    correct: 'accent',
    mistagged: 'wrong',
    split: 'over',
    merge: 'under',
    crossing: 'crossing',
    changed: 'line-strong',
    multiword: 'line-strong',
  } as const;
  const scores = $derived(report.metrics[metric]);
</script>

<Section
  title="What tokenization costs the tagger"
  note="A gold word that the tokenizer lost counts as wrong, whatever its tag."
>
  <Figures
    figures={[
      {
        label: `${metric} F1`,
        term: 'F1',
        value: percent(scores.f1),
        detail: 'tokenizer and tagger',
        open: () => onopen({ kind: 'metric', metric, items: 'missed' }),
      },
      {
        label: 'Aligned accuracy',
        term: 'Aligned accuracy',
        value: percent(scores.alignedAccuracy ?? 0),
        detail: 'the tagger, on the words it got',
        open: () => onopen({ kind: 'metric', metric, items: 'mistaken' }),
      },
      {
        label: 'Words F1',
        term: 'Words',
        value: percent(report.metrics.Words.f1),
        detail: 'the ceiling for any tagger',
        open: () => onopen({ kind: 'metric', metric: 'Words', items: 'missed' }),
      },
    ]}
  />
  <Awaited load={() => ask('countWordOutcomes', metric)}>
    {#snippet children(counts)}
      <BarChart
        model={{
          title: 'What became of the gold words',
          categoryName: 'Outcome',
          valueName: 'Gold words',
          horizontal: true,
          bars: WORD_OUTCOMES.filter((fate, i) => i < 2 || counts[fate] > 0).map((fate) => ({
            label: WORD_OUTCOME_NAMES[fate],
            value: counts[fate],
            tone: TONES[fate],
            open: () => onopen({ kind: 'fate', metric, fate }),
          })),
        }}
      />
    {/snippet}
  </Awaited>
</Section>
