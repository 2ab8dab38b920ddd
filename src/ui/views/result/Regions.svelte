<script lang="ts">
  import {
    SEGMENTATION_ERROR_TYPES,
    type SegmentationError,
    type CauseSummary,
  } from '../../../engine/analysis/patterns/segmentation-errors.ts';
  import type { RegionPattern } from '../../../engine/analysis/pieces.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Numbers from '../../widgets/Numbers.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import { tallyColumn, type TableColumn } from '../../widgets/table-column.ts';
  import { REGION_NAMES, capitalised, UNIT_NAMES } from '../../wording.ts';
  import Breakdown from '../breakdowns/Breakdown.svelte';
  import TokenChips from '../sentences/TokenChips.svelte';

  let { report, ask, view, onopen }: ResultProps = $props();
  const counts = $derived(report.tokenization.tokens.regions);

  const KINDS = [
    { region: 'split', term: 'Split', detail: 'over-tokenized' },
    { region: 'merge', term: 'Merge', detail: 'under-tokenized' },
    { region: 'crossing', term: 'Crossing', detail: 'boundary misplaced' },
    { region: 'changed', term: 'Changed', detail: 'other characters' },
  ] as const;
  const kinds = $derived(KINDS.filter(({ region }) => region !== 'changed' || counts.changed > 0));

  /** Too many pieces are coloured as splits, and too few as merges. */
  const toneOf = (type: SegmentationError['type']): 'split' | 'merge' | 'crossing' =>
    /split|extra/.test(type) ? 'split' : /^(merge|missed|left whole)$/.test(type) ? 'merge' : 'crossing';

  const units = $derived(viewChoice(view, 'unit', UNIT_NAMES));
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

<Section
  title="Splits, merges and crossings"
  note="The text, cut at every token boundary that both files have."
>
  <Numbers
    numbers={[
      {
        label: 'Matches',
        term: 'Match',
        value: integer(counts.match),
        detail: 'the same token',
        open: () => onopen({ kind: 'metric', metric: 'Tokens', items: 'correct' }),
      },
      ...kinds.map(({ region, term, detail }) => ({
        label: REGION_NAMES[region],
        term,
        detail,
        value: integer(counts[region]),
        open: () => onopen({ kind: 'region', region }),
      })),
    ]}
  />
  <Awaited load={() => ask('commonestRegions')} stage="Finding the commonest">
    {#snippet children(patterns)}
      <div class="columns lists">
        {#each kinds.filter(({ region }) => counts[region] > 0) as { region } (region)}
          {const title = $derived(
            `Commonest ${region === 'changed' ? 'changes' : REGION_NAMES[region].toLowerCase()}`,
          )}
          {const open = ({ key }: RegionPattern): void => onopen({ kind: 'region', region, pattern: key })}
          {#snippet gold(pattern: RegionPattern)}<TokenChips forms={pattern.gold} />{/snippet}
          {#snippet system(pattern: RegionPattern)}<TokenChips
              forms={pattern.system}
              kind={region}
            />{/snippet}
          <div>
            <h3>{title}</h3>
            <DataTable
              caption={title}
              rows={patterns[region]}
              limit={6}
              columns={[
                { label: 'Gold', cell: gold, text: (pattern) => pattern.gold.join(' ') },
                { label: 'System', words: true, cell: system, text: (pattern) => pattern.system.join(' ') },
                { ...tallyColumn('Count', open), strong: false },
              ]}
            />
          </div>
        {/each}
      </div>
    {/snippet}
  </Awaited>
</Section>

{#snippet goldExample({ example }: CauseSummary)}<TokenChips forms={example.gold} />{/snippet}
{#snippet systemExample({ example }: CauseSummary)}<TokenChips
    forms={example.system}
    kind={toneOf(example.type)}
  />{/snippet}

<Breakdown
  title="Causes"
  note="Mistakes grouped by the characters at the disputed boundary, each with its commonest example."
  rows={() => ask('mistakesByCause', unit)}
  stage="Grouping the mistakes"
  empty="No mistakes here."
  columns={[
    { label: 'Cause', text: (row) => capitalised(row.cause) },
    countColumn(),
    ...SEGMENTATION_ERROR_TYPES[unit].map(countColumn),
    { label: 'Gold', words: true, cell: goldExample, text: ({ example }) => example.gold.join(' ') },
    { label: 'System', words: true, cell: systemExample, text: ({ example }) => example.system.join(' ') },
  ]}
>
  {#snippet controls()}<Segmented label="Mistakes in" {...units} />{/snippet}
</Breakdown>

<style>
  .lists {
    --column: 19rem;
    gap: var(--space-5) var(--space-6);
    margin-top: var(--space-2);
  }
</style>
