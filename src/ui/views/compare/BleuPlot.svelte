<script lang="ts">
  import { ranked, type ScoredSystem } from '../../../engine/experiment/ranking.ts';
  import { flaggedName } from '../../../engine/export/named-report.ts';
  import type { Metric } from '../../../engine/scoring/metrics/metrics.ts';
  import ScatterChart from '../../widgets/ScatterChart.svelte';
  import Section from '../../widgets/Section.svelte';
  import { scoreAxis } from './wording.ts';

  interface Props {
    systems: ScoredSystem[];
    /** Plotted if it is a tagging metric. */
    chosen: Metric;
    onopen: (system: ScoredSystem, metric: Metric) => void;
  }

  let { systems, chosen, onopen }: Props = $props();

  const TAGGING: Metric[] = ['UPOS', 'XPOS', 'UFeats', 'AllTags'];

  const metric = $derived(
    [chosen, ...TAGGING].find((each) => TAGGING.includes(each) && ranked(systems, each).length > 1),
  );
</script>

{#if metric}
  <Section
    title="Tokenization against tagging"
    note="BLEU judges a tokenizer by itself, and tagging F1 shows what comes of it. The tokenizer alone explains a gap only between systems that share a tagger."
  >
    <ScatterChart
      model={{
        title: `Token BLEU against ${metric} F1`,
        categoryName: 'System',
        x: scoreAxis('Token BLEU'),
        y: scoreAxis(`${metric} F1`),
        points: ranked(systems, metric).map((system) => ({
          label: flaggedName(system),
          x: system.report.tokenization.tokens.bleu.score,
          y: system.report.metrics[metric].f1,
          open: () => onopen(system, metric),
        })),
      }}
    />
  </Section>
{/if}
