<script lang="ts">
  import { MATRIX_MODES } from '../../../engine/export/matrix-picture.ts';
  import { TAG_COUNTS, TAG_SCORES, typeRows, type TypeRow } from '../../../engine/export/report-columns.ts';
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import type { SpanScores } from '../../../engine/scoring/metrics/span-scores.ts';
  import { SPAN_ERRORS } from '../../../engine/scoring/metrics/spans.ts';
  import { NO_SPAN, SPAN_ERROR_NAMES } from '../../../engine/scoring/report/labels.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Numbers from '../../widgets/Numbers.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';
  import Breakdown from '../breakdowns/Breakdown.svelte';
  import ConfusionMatrix from './ConfusionMatrix.svelte';

  let { spans, view, onopen }: { spans: SpanScores } & Pick<ResultProps, 'view' | 'onopen'> = $props();

  const modes = $derived(viewChoice(view, 'matrix', MATRIX_MODES));

  const OPENS = {
    support: 'gold',
    tp: 'tp',
    fp: 'fp',
    fn: 'fn',
    precision: 'fp',
    recall: 'fn',
    f1: 'fn',
  } as const;
  const columns = [...TAG_COUNTS, ...TAG_SCORES].map(({ label, field, text }): TableColumn<TypeRow> => ({
    label,
    text,
    sort: (row) => row[field],
    open: (row) => () => onopen({ kind: 'spans', type: row.type, items: OPENS[field] }),
    ...(field === 'f1' && { strong: true, bar: ({ f1 }) => f1 }),
  }));
</script>

<Section title="Kinds of error" note="Each wrong span is set against at most one gold span that it overlaps.">
  <Numbers
    numbers={SPAN_ERRORS.map((error) => ({
      label: SPAN_ERROR_NAMES[error],
      value: integer(spans.errors[error]),
      open: () => onopen({ kind: 'spans', error }),
    }))}
  />
</Section>

<Breakdown
  title="By type"
  note="A span counts only if its type and both its ends are right. Accuracy by word, {percent(
    spans.words.accuracy,
  )} here, also rewards every word outside a span."
  rows={typeRows(spans)}
  columns={[{ label: 'Type', text: ({ type }) => type, sort: ({ type }) => type }, ...columns]}
  limit={25}
  empty="Neither file marks a span."
/>

<Section
  title="Confusion of types"
  note="Spans over the same words share a cell. One with other boundaries counts under “{NO_SPAN}”."
>
  {#snippet controls()}<Segmented label="Cells show" {...modes} />{/snippet}
  <ConfusionMatrix
    title="Confusion of span types"
    cells={spans.confusion}
    mode={modes.value}
    none={NO_SPAN}
    onopen={(gold, system) => onopen({ kind: 'spans', cell: [gold, system] })}
  />
</Section>
