<script lang="ts">
  import type { SelectionOf } from '../../../engine/analysis/selection.ts';
  import {
    fieldColumns,
    TAG_COUNTS,
    TAG_SCORES,
    type TagRow,
    tagRows,
  } from '../../../engine/export/report-columns.ts';
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import type { TagScore } from '../../../engine/scoring/metrics/tag-scores.ts';
  import type { TermName } from '../../../lessons/glossary.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';
  import { labelText } from '../../wording.ts';

  type Items = SelectionOf<'tag'>['items'];

  let { perTag, onopen }: { perTag: Record<string, TagScore>; onopen: (tag: string, items: Items) => void } =
    $props();

  const rows = $derived(tagRows(perTag).sort((a, b) => b.support - a.support));

  /** What each number opens, if not the false negatives. */
  const OPENS: Record<string, Items> = { support: 'gold', tp: 'tp', fp: 'fp', tn: 'tn', precision: 'fp' };
  const columns = [
    ...TAG_COUNTS,
    ...fieldColumns(integer, { tn: 'TN' }),
    ...TAG_SCORES,
    ...fieldColumns(percent, { accuracy: 'Accuracy' }),
  ].map(({ label, field, text }): TableColumn<TagRow> => ({
    label,
    text,
    term: field === 'accuracy' ? 'Tag accuracy' : (label as TermName),
    sort: (row) => row[field],
    open:
      ({ tag }) =>
      () =>
        onopen(tag, OPENS[field] ?? 'fn'),
    ...(field === 'f1' && { strong: true, bar: ({ f1 }) => f1 }),
  }));
</script>

<DataTable
  caption="Per tag"
  {rows}
  columns={[{ label: 'Tag', text: ({ tag }) => labelText(tag), sort: ({ tag }) => tag }, ...columns]}
  limit={25}
/>
