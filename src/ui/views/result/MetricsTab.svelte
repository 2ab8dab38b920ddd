<script lang="ts">
  import type { Items } from '../../../engine/analysis/selection.ts';
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import { ITEM_METRICS, type ItemMetric } from '../../../engine/scoring/metrics/item-metrics.ts';
  import type { Counts, Scores } from '../../../engine/scoring/metrics/scores.ts';
  import {
    ATTACHMENT_METRICS,
    type AttachmentMetric,
  } from '../../../engine/scoring/metrics/without-punctuation.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import Term from '../../widgets/Term.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';
  import { STATUS_WORDS } from '../../wording.ts';

  let { report, view, onopen }: ResultProps = $props();

  const modes = $derived(viewChoice(view, 'values', { scores: 'Scores', counts: 'Counts' }));
  const mode = $derived(modes.value);
  function column(
    field: keyof (Scores & Counts),
    items: Items,
    format: (value: number) => string,
  ): Omit<TableColumn<ItemMetric>, 'label'> {
    return {
      text: (metric) => {
        const value = report.metrics[metric][field];
        return value === null ? '' : format(value);
      },
      open: (metric) =>
        report.metrics[metric][field] !== null && (() => onopen({ kind: 'metric', metric, items })),
    };
  }

  const COLUMNS: Record<typeof mode, TableColumn<ItemMetric>[]> = {
    scores: [
      { label: 'Precision', term: 'Precision', ...column('precision', 'spurious', percent) },
      { label: 'Recall', term: 'Recall', ...column('recall', 'missed', percent) },
      {
        label: 'F1',
        term: 'F1',
        strong: true,
        bar: (metric) => report.metrics[metric].f1,
        ...column('f1', 'missed', percent),
      },
      {
        label: 'Aligned accuracy',
        term: 'Aligned accuracy',
        ...column('alignedAccuracy', 'mistaken', percent),
      },
    ],
    counts: [
      { label: 'Correct', strong: true, ...column('correct', 'correct', integer) },
      { label: 'Gold', ...column('gold', 'gold', integer) },
      { label: 'System', ...column('system', 'system', integer) },
      { label: 'Aligned', ...column('aligned', 'aligned', integer) },
    ],
  };

  const scores = $derived(report.withoutPunctuation);
  const opener = (items: 'correct' | 'gold' | 'missed') => (metric: AttachmentMetric) => () =>
    onopen({ kind: 'unpunctuated', metric, items });
</script>

{#snippet name(metric: ItemMetric)}
  {const status = $derived(STATUS_WORDS[report.metrics[metric].status])}
  <Term name={metric} />
  {#if status && mode === 'counts'}<span class="badge">
      {report.metrics[metric].status.replace('-', ' ')}
    </span>{/if}
{/snippet}

<Section
  title={report.comparable ? 'CoNLL 2018 metrics' : 'Metrics (unofficial)'}
  note="A score opens its sentences, and a name its definition."
>
  {#snippet controls()}<Segmented label="Values" {...modes} />{/snippet}
  <DataTable
    caption="Metrics"
    rows={ITEM_METRICS}
    columns={[{ label: 'Metric', cell: name, text: (metric) => metric }, ...COLUMNS[mode]]}
    instead={(metric) => (mode === 'scores' ? STATUS_WORDS[report.metrics[metric].status] : null)}
  />
  <p class="note signature">Signature: <code>{report.signature}</code></p>
</Section>
{#if report.metrics.UAS.status === 'scored'}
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
{/if}

<style>
  .signature {
    max-width: none;
  }
</style>
