<script lang="ts">
  import {
    rankSystems,
    scopeOf,
    type ScoredExperiment,
    scoreOf,
    type System,
  } from '../../../engine/experiment/ranking.ts';
  import { nameWithSigns } from '../../../engine/export/score-formats.ts';
  import { type Metric, metricNamed } from '../../../engine/scoring/metrics/metric.ts';
  import Chart from '../../widgets/Chart.svelte';
  import Section from '../../widgets/Section.svelte';
  import { scoreAxis } from '../../wording.ts';

  interface Props {
    experiment: ScoredExperiment;
    /** That at least two systems have. The first tagging metric among them is plotted. */
    metrics: Metric[];
    onopen: (system: System, metric: Metric) => void;
  }

  let { experiment, metrics, onopen }: Props = $props();

  const metric = $derived(metrics.find(({ name }) => ['UPOS', 'XPOS', 'UFeats', 'AllTags'].includes(name)));

  function bleuOf(system: System): number {
    const score = scoreOf(experiment, system, scopeOf(experiment, metricNamed('BLEU')));
    return typeof score === 'string' ? NaN : score.mean;
  }
</script>

{#if metric}
  <Section
    title="Tokenization against tagging"
    note="BLEU judges a tokenizer by itself, and tagging F1 shows what comes of it. The tokenizer alone explains a gap only between systems that share a tagger."
  >
    <Chart
      kind="scatter"
      model={{
        title: `Token BLEU against ${metric.name} F1`,
        categoryName: 'System',
        x: scoreAxis('Token BLEU'),
        y: scoreAxis(`${metric.name} F1`),
        rows: rankSystems(experiment, scopeOf(experiment, metric)).map((each) => ({
          label: nameWithSigns(each),
          x: bleuOf(each.system),
          y: each.score.mean,
          open: () => onopen(each.system, metric),
        })),
      }}
    />
  </Section>
{/if}
