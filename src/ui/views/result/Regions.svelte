<script lang="ts">
  import type { RegionPattern } from '../../../engine/analysis/region-patterns.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';
  import type { RegionCounts } from '../../../engine/scoring/metrics/tokenization.ts';
  import type { ResultProps } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Numbers from '../../widgets/Numbers.svelte';
  import Section from '../../widgets/Section.svelte';
  import { tallyColumn } from '../../widgets/table-column.ts';
  import { REGION_NAMES } from '../../wording.ts';
  import TokenChips from '../sentences/TokenChips.svelte';

  let { counts, ask, onopen }: { counts: RegionCounts } & Pick<ResultProps, 'ask' | 'onopen'> = $props();

  const KINDS = [
    { region: 'split', term: 'Split', detail: 'over-tokenized' },
    { region: 'merge', term: 'Merge', detail: 'under-tokenized' },
    { region: 'crossing', term: 'Crossing', detail: 'boundary misplaced' },
    { region: 'changed', term: 'Changed', detail: 'other characters' },
  ] as const;
  const kinds = $derived(KINDS.filter(({ region }) => region !== 'changed' || counts.changed > 0));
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
                {
                  ...tallyColumn('Count', ({ key }: RegionPattern) =>
                    onopen({ kind: 'region', region, pattern: key }),
                  ),
                  strong: false,
                },
              ]}
            />
          </div>
        {/each}
      </div>
    {/snippet}
  </Awaited>
</Section>

<style>
  .lists {
    --column: 19rem;
    gap: var(--space-5) var(--space-6);
    margin-top: var(--space-2);
  }
</style>
