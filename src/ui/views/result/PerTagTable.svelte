<script lang="ts">
  import type { SelectionOf } from '../../../engine/analysis/selection.ts';
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import type { TagScore } from '../../../engine/scoring/metrics/tag-scores.ts';
  import type { TermName } from '../../../lessons/glossary.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';
  import { labelText } from '../../wording.ts';

  type Items = SelectionOf<'tag'>['items'];
  type Row = TagScore & { tag: string };

  let { perTag, onopen }: { perTag: Record<string, TagScore>; onopen: (tag: string, items: Items) => void } =
    $props();

  const rows: Row[] = $derived(
    Object.entries(perTag)
      .map(([tag, score]) => ({ tag, ...score }))
      .sort((a, b) => b.support - a.support),
  );

  function column(
    term: TermName,
    field: keyof TagScore,
    format: (value: number) => string,
    items?: Items,
  ): TableColumn<Row> {
    return {
      label: term,
      term,
      text: (row) => format(row[field]),
      sort: (row) => row[field],
      open: (row) => items && (() => onopen(row.tag, items)),
    };
  }

  const columns: TableColumn<Row>[] = [
    { label: 'Tag', text: (row) => labelText(row.tag), sort: (row) => row.tag },
    column('Support', 'support', integer, 'gold'),
    column('TP', 'tp', integer, 'tp'),
    column('FP', 'fp', integer, 'fp'),
    column('FN', 'fn', integer, 'fn'),
    column('TN', 'tn', integer, 'tn'),
    column('Precision', 'precision', percent, 'fp'),
    column('Recall', 'recall', percent, 'fn'),
    { ...column('F1', 'f1', percent, 'fn'), strong: true, bar: (row) => row.f1 },
    { ...column('Tag accuracy', 'accuracy', percent, 'fn'), label: 'Accuracy' },
  ];
</script>

<DataTable caption="Per tag" {rows} {columns} limit={25} />
