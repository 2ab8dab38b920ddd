<script lang="ts">
  import { WORD_OUTCOMES, WORD_OUTCOME_NAMES } from '../../../engine/analysis/breakdowns/word-outcomes.ts';
  import { TAG_LAYERS } from '../../../engine/scoring/metrics/tag-rows.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import Chart from '../../widgets/Chart.svelte';
  import Numbers from '../../widgets/Numbers.svelte';
  import { named } from '../../widgets/options.ts';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import { LAYER_NAMES } from '../../wording.ts';
  import { metricNumber } from './metric-number.ts';
  import TagLayerScores from './TagLayerScores.svelte';

  let { report, ask, view, onopen }: ResultProps = $props();

  const scored = $derived(TAG_LAYERS.filter((each) => report.tags[each].status === 'scored'));
  const layers = $derived(viewChoice(view, 'layer', named(scored, LAYER_NAMES)));
  const layer = $derived(layers.value);
  const tags = $derived(report.tags[layer]);

  const TONES = {
    correct: 'accent',
    mistagged: 'wrong',
    split: 'over',
    merge: 'under',
    crossing: 'crossing',
    changed: 'line-strong',
    multiword: 'line-strong',
  } as const;
  const metric = $derived(layer === 'upos' ? 'UPOS' : 'XPOS');
  const result = $derived({ report, onopen });
</script>

{#if scored.length > 1}<Segmented label="Layer" {...layers} />{/if}

{#if tags.status === 'scored'}
  {#if layer !== 'deprel' && report.metrics.Words.f1 < 1}
    <Section
      title="What tokenization costs the tagger"
      note="A gold word that the tokenizer lost counts as wrong, whatever its tag."
    >
      <Numbers
        numbers={[
          { ...metricNumber(result, metric), term: 'F1', detail: 'tokenizer and tagger' },
          { ...metricNumber(result, metric, 'alignedAccuracy'), detail: 'the tagger, on the words it got' },
          { ...metricNumber(result, 'Words'), detail: 'the ceiling for any tagger' },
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
  {/if}
  {#key layer}<TagLayerScores {layer} counted={tags} {view} {onopen} />{/key}
{/if}
