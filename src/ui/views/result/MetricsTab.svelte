<script lang="ts">
  import type { Items } from '../../../engine/analysis/selection.ts';
  import type { SubwordItems } from '../../../engine/analysis/subword-groups.ts';
  import {
    isOfSubwords,
    METRIC_COLUMNS,
    type MetricRow,
    metricRows,
  } from '../../../engine/export/report-columns.ts';
  import { subwordRows } from '../../../engine/export/subword-table.ts';
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import {
    ATTACHMENT_METRICS,
    type AttachmentMetric,
  } from '../../../engine/scoring/metrics/sentence-counts.ts';
  import type { TermName } from '../../../lessons/glossary.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import Term from '../../widgets/Term.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';
  import { STATUS_WORDS } from '../../wording.ts';
  import Breakdown from '../breakdowns/Breakdown.svelte';
  import { SCORE_ITEMS } from './metric-number.ts';

  let { report, view, onopen }: ResultProps = $props();

  const rows = $derived(metricRows(report));
  const scored = $derived(rows.filter(({ status }) => status === 'scored'));
  const modes = $derived(viewChoice(view, 'values', { scores: 'Scores', counts: 'Counts' }));
  const mode = $derived(modes.value);
  const columns = $derived(
    METRIC_COLUMNS[mode]
      .filter(({ field }) => scored.some((row) => row[field] !== null))
      .map(({ label, field, text }): TableColumn<MetricRow> => {
        // A count opens what it counts.
        const items = (SCORE_ITEMS[field as keyof typeof SCORE_ITEMS] ?? field) as Items;
        return {
          label,
          text,
          term: mode === 'scores' ? (label as TermName) : undefined,
          strong: field === 'f1' || field === 'correct',
          bar: ({ f1 }) => (field === 'f1' ? f1 : null),
          open: (row) => row[field] !== null && (() => onopen({ kind: 'metric', metric: row.metric, items })),
        };
      }),
  );

  const absent = $derived(
    Object.entries(STATUS_WORDS).flatMap(([status, words]) => {
      const names = rows.filter((row) => row.status === status).map(({ metric }) => metric);
      return words && names.length > 0 ? `${words}: ${names.join(', ')}.` : [];
    }),
  );

  const title = $derived(
    !report.comparable ? 'Metrics (unofficial)' : report.spans ? 'Metrics' : 'CoNLL 2018 metrics',
  );
  const openPieces = ({ metric }: { metric: SubwordItems }): void => onopen({ kind: 'subwords', of: metric });
  const scores = $derived(report.withoutPunctuation);
  const opener = (items: 'correct' | 'gold' | 'missed') => (metric: AttachmentMetric) => () =>
    onopen({ kind: 'unpunctuated', metric, items });
</script>

{#snippet name({ metric }: { metric: string })}<Term name={metric as TermName} />{/snippet}

{#snippet signature()}<p class="muted small">Signature: <code>{report.signature}</code></p>{/snippet}

{#if isOfSubwords(report)}
  <Section title="Subwords" note="A score opens its sentences, and a name its definition.">
    <DataTable
      caption="Subwords"
      rows={subwordRows(report)}
      columns={[
        { label: 'Metric', cell: name, text: ({ metric }) => metric },
        { label: 'Score', strong: true, text: ({ value }) => value, open: (row) => () => openPieces(row) },
        { label: 'Better', words: true, faint: true, text: ({ better }) => better },
        { label: 'From', words: true, text: ({ detail }) => detail },
      ]}
    />
    {#if report.metrics.Morphs}{@render signature()}{/if}
  </Section>
{/if}
{#if !report.metrics.Morphs}
  <Section
    title={isOfSubwords(report) ? 'Scored as tokens' : title}
    note="A score opens its sentences, and a name its definition."
  >
    {#snippet controls()}<Segmented label="Values" {...modes} />{/snippet}
    <DataTable
      caption="Metrics"
      rows={scored}
      columns={[{ label: 'Metric', cell: name, text: ({ metric }) => metric }, ...columns]}
    />
    {#if absent.length > 0}<p class="note">{absent.join(' ')}</p>{/if}
    {@render signature()}
  </Section>
{/if}
{#if report.metrics.UAS.status === 'scored'}
  <Breakdown
    title="Without punctuation"
    note="As many papers on parsing report them: over the gold words that are not wholly Unicode punctuation. These are not CoNLL 2018 scores."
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
{/if}
