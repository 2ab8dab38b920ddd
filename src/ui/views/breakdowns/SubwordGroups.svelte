<script lang="ts">
  import type { SubwordGroup, TokenGrouping } from '../../../engine/analysis/subword-groups.ts';
  import { integer, twoDecimals } from '../../../engine/primitives/numbers.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';

  /** `names` are those of the tokenizers that `ask` is about. */
  let { ask, view, onopen, names }: Omit<ResultProps, 'report'> & { names: string[] } = $props();

  const TITLES = { form: 'Most fragmented words', upos: 'By UPOS', script: 'By script' };
  const HEADINGS = { form: 'Word', upos: 'UPOS', script: 'Script' };
  const choice = $derived(viewChoice<TokenGrouping>(view, 'pieces', TITLES));
  const by = $derived(choice.value);

  const open = (row: SubwordGroup) => () =>
    onopen({ kind: 'subwords', of: 'tokens', among: [by, row.group] });
  const columns: TableColumn<SubwordGroup>[] = $derived([
    { label: HEADINGS[by], text: ({ group }) => group, sort: ({ group }) => group },
    { label: 'Tokens', text: ({ tokens }) => integer(tokens), sort: ({ tokens }) => tokens, open },
    ...names.map((label, i): TableColumn<SubwordGroup> => ({
      label,
      text: ({ pieces, unknown, tokens }) =>
        pieces[i] === 0 ? '–' : twoDecimals(pieces[i] / tokens) + (unknown[i] > 0.01 * pieces[i] ? '†' : ''),
      sort: ({ pieces, tokens }) => pieces[i] / tokens,
      open,
    })),
  ]);
</script>

<div class="row"><Segmented label="Fertility of" {...choice} /></div>
<p class="note">
  Pieces that start in each gold token{by === 'form' ? ', among the 200 commonest words' : ''}. † marks more
  than 1% of unknown pieces. A number opens its sentences.
</p>
<Awaited load={() => ask('subwordGroups', by)} stage="Counting the pieces">
  {#snippet children(rows)}
    <DataTable
      caption="Fertility: {TITLES[by]}"
      {rows}
      {columns}
      limit={by === 'form' ? 12 : 20}
      empty={by === 'form' ? 'No common word is cut.' : 'Gold has no UPOS.'}
    />
  {/snippet}
</Awaited>
