<script lang="ts">
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import {
    ATTACHMENT_METRICS,
    type AttachmentMetric,
  } from '../../../engine/scoring/metrics/without-punctuation.ts';
  import type { ResultProps } from '../../view-options.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';

  let { report, onopen }: Pick<ResultProps, 'report' | 'onopen'> = $props();

  const scores = $derived(report.withoutPunctuation);
  const opener = (items: 'correct' | 'gold' | 'missed') => (metric: AttachmentMetric) => () =>
    onopen({ kind: 'unpunctuated', metric, items });
</script>

<Section
  title="Without punctuation"
  note="As many papers on parsing report them: over the gold words that are not wholly Unicode punctuation. These are not CoNLL 2018 scores."
>
  <DataTable
    caption="Without punctuation"
    rows={ATTACHMENT_METRICS.filter((metric) => report.metrics[metric].status === 'scored')}
    columns={[
      { label: 'Metric', text: (metric) => `${metric} without punctuation` },
      { label: 'Correct', text: (metric) => integer(scores[metric].correct), open: opener('correct') },
      { label: 'Gold', text: (metric) => integer(scores[metric].gold), open: opener('gold') },
      {
        label: 'Accuracy',
        strong: true,
        text: (metric) => percent(scores[metric].accuracy),
        open: opener('missed'),
      },
    ]}
  />
</Section>
