<script lang="ts">
  import { rankConfusions } from '../../../engine/analysis/matrix.ts';
  import type { SelectionOf } from '../../../engine/analysis/selection.ts';
  import { MATRIX_MODES } from '../../../engine/export/matrix-picture.ts';
  import {
    fieldColumns,
    TAG_COUNTS,
    TAG_SCORES,
    type TagRow,
    tagRows,
  } from '../../../engine/export/report-columns.ts';
  import { counted as countedWords, integer, percent } from '../../../engine/primitives/numbers.ts';
  import type { Confusion, LabelLayer } from '../../../engine/scoring/metrics/tag-rows.ts';
  import { coveredCells, scoreTags } from '../../../engine/scoring/metrics/tag-scores.ts';
  import { AVERAGES } from '../../../engine/scoring/report/labels.ts';
  import type { TermName } from '../../../lessons/glossary.ts';
  import { coverageOf, type ResultProps, viewChoice } from '../../view-options.ts';
  import Numbers from '../../widgets/Numbers.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';
  import { layerName, labelText } from '../../wording.ts';
  import Breakdown from '../breakdowns/Breakdown.svelte';
  import { confusionColumns } from '../breakdowns/columns.ts';
  import ConfusionMatrix from './ConfusionMatrix.svelte';

  let {
    layer,
    counted,
    view,
    onopen,
  }: { layer: LabelLayer; counted: Confusion } & Pick<ResultProps, 'view' | 'onopen'> = $props();

  const coverage = $derived(coverageOf(view));
  const classes = $derived(
    viewChoice(view, 'classes', { either: 'Tags of either file', gold: 'Gold’s tags' }),
  );
  const words = $derived(viewChoice(view, 'words', { all: 'All words', aligned: 'Aligned words' }));
  const modes = $derived(viewChoice(view, 'matrix', MATRIX_MODES));
  const cells = $derived(coveredCells(counted.confusion, coverage));
  const scores = $derived(scoreTags(counted.confusion, coverage));

  const counting = $derived({ layer, alignedOnly: coverage.alignedOnly || undefined });
  const openErrors = (): void => onopen({ kind: 'mistagged', ...counting });
  const openCell = (gold: string | null, system: string | null): void =>
    onopen({ kind: 'cell', layer, gold, system });

  /** What each number opens, if not the false negatives. */
  const OPENS: Record<string, SelectionOf<'tag'>['items']> = {
    support: 'gold',
    tp: 'tp',
    fp: 'fp',
    tn: 'tn',
    precision: 'fp',
  };
  const PER_TAG = [
    ...TAG_COUNTS,
    ...fieldColumns(integer, { tn: 'TN' }),
    ...TAG_SCORES,
    ...fieldColumns(percent, { accuracy: 'Accuracy' }),
  ].map(({ label, field, text }): TableColumn<TagRow> => ({
    label,
    text,
    term: field === 'accuracy' ? 'Tag accuracy' : (label as TermName),
    sort: (row) => row[field],
    open: (row) => () => onopen({ kind: 'tag', ...counting, tag: row.tag, items: OPENS[field] ?? 'fn' }),
    ...(field === 'f1' && { strong: true, bar: ({ f1 }) => f1 }),
  }));
</script>

<Section
  title="Averages"
  note="Over {countedWords(scores.classes, 'tag')} that {coverage.goldTagsOnly
    ? 'gold'
    : 'either file'} uses, on {words.value} words."
>
  {#snippet controls()}
    <Segmented label="Classes" {...classes} />
    <Segmented label="Words counted" {...words} />
  {/snippet}
  <Numbers
    numbers={[
      ...AVERAGES.map(([term, field]) => ({ term, value: percent(scores[field]), open: openErrors })),
      {
        label: 'Flawless',
        term: 'Flawless sentences',
        value: integer(counted.flawlessSentences),
        detail: counted.flawlessSentences === 1 ? 'sentence' : 'sentences',
        open: () => onopen({ kind: 'flawless', layer }),
      },
    ]}
  />
</Section>

<Section title="Confusion matrix" note="Walk it with the arrow keys. A cell opens its sentences.">
  {#snippet controls()}<Segmented label="Cells show" {...modes} />{/snippet}
  <ConfusionMatrix
    title="Confusion matrix: {layerName(layer)}, {words.value} words"
    {cells}
    mode={modes.value}
    perTag={scores.perTag}
    onopen={openCell}
  />
</Section>

<Breakdown
  title="Commonest confusions"
  rows={rankConfusions(cells)}
  limit={8}
  empty="None: every word is on the diagonal."
  columns={[
    ...confusionColumns(['Gold', 'System', 'Count'], openCell),
    { label: '% of errors', text: ({ share }) => percent(share), bar: ({ share }) => share },
  ]}
/>

<Breakdown
  title="Per tag"
  rows={tagRows(scores.perTag).sort((a, b) => b.support - a.support)}
  columns={[{ label: 'Tag', text: ({ tag }) => labelText(tag), sort: ({ tag }) => tag }, ...PER_TAG]}
  limit={25}
/>
