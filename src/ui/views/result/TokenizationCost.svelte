<script lang="ts">
  import { WORD_OUTCOMES, type TagMetric } from '../../../engine/analysis/breakdowns/word-outcomes.ts';
  import { percent } from '../../../engine/primitives/numbers.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import Chart from '../../widgets/Chart.svelte';
  import Numbers from '../../widgets/Numbers.svelte';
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
  <Numbers
    numbers={[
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
      <Chart
        kind="bars"
        model={{
          title: 'What became of the gold words',
          categoryName: 'Outcome',
          valueName: 'Gold words',
          horizontal: true,
          rows: WORD_OUTCOMES.filter((outcome, i) => i < 2 || counts[outcome] > 0).map((outcome) => ({
            label: WORD_OUTCOME_NAMES[outcome],
            value: counts[outcome],
            tone: TONES[outcome],
            open: () => onopen({ kind: 'fate', metric, fate: outcome }),
          })),
        }}
      />
    {/snippet}
  </Awaited>
</Section>
