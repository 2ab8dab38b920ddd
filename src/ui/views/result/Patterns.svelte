<script lang="ts">
  import {
    SEGMENTATION_ERROR_TYPES,
    type SegmentationError,
  } from '../../../engine/analysis/patterns/segmentation-errors.ts';
  import type { CauseSummary } from '../../../engine/analysis/patterns/summary.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import { named } from '../../widgets/options.ts';
  import Segmented from '../../widgets/Segmented.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';
  import { capitalised, UNIT_NAMES } from '../../wording.ts';
  import Breakdown from '../breakdowns/Breakdown.svelte';
  import TokenChips from '../sentences/TokenChips.svelte';

  let { ask, view, onopen }: Omit<ResultProps, 'report'> = $props();

  const UNITS = ['tokens', 'sentences', 'multiword'] as const;
  /** Too many pieces are coloured as splits, and too few as merges. */
  const TONES = {
    split: 'split',
    extra: 'split',
    'wrongly split': 'split',
    merge: 'merge',
    missed: 'merge',
    'left whole': 'merge',
    crossing: 'crossing',
    'other words': 'crossing',
    'token missed': 'crossing',
  } as const;

  const units = $derived(viewChoice(view, 'unit', named(UNITS, UNIT_NAMES)));
  const unit = $derived(units.value);

  function countColumn(type?: SegmentationError['type']): TableColumn<CauseSummary> {
    const count = (row: CauseSummary): number => (type ? (row.byType[type] ?? 0) : row.total);
    return {
      label: capitalised(type ?? 'all'),
      strong: !type,
      text: (row) => integer(count(row)),
      open: (row) => count(row) > 0 && (() => onopen({ kind: 'mistake', unit, cause: row.cause, type })),
    };
  }
</script>

{#snippet gold({ example }: CauseSummary)}<TokenChips forms={example.gold} />{/snippet}
{#snippet system({ example }: CauseSummary)}<TokenChips
    forms={example.system}
    kind={TONES[example.type]}
  />{/snippet}

<Breakdown
  title="Causes"
  note="Mistakes grouped by the characters at the disputed boundary, each with its commonest example."
  load={() => ask('mistakesByCause', unit)}
  stage="Grouping the mistakes"
  empty="No mistakes here."
  columns={[
    { label: 'Cause', text: (row) => capitalised(row.cause) },
    countColumn(),
    ...SEGMENTATION_ERROR_TYPES[unit].map(countColumn),
    { label: 'Gold', words: true, cell: gold, text: ({ example }) => example.gold.join(' ') },
    { label: 'System', words: true, cell: system, text: ({ example }) => example.system.join(' ') },
  ]}
>
  {#snippet controls()}<Segmented label="Mistakes in" {...units} />{/snippet}
</Breakdown>
