<script lang="ts">
  import type { SentenceScores } from '../../../engine/analysis/breakdowns/sentence-groups.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';
  import { type ResultProps, viewChoice } from '../../view-options.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Pager from '../../widgets/Pager.svelte';
  import Section from '../../widgets/Section.svelte';
  import Select from '../../widgets/Select.svelte';
  import { ORDER_NAMES } from '../../wording.ts';
  import { scopeColumns, scoreColumn, tagColumns, unsorted } from './columns.ts';

  let { report, ask, view, onopen, ofTags }: ResultProps & { ofTags: boolean } = $props();

  const order = $derived(viewChoice(view, 'order', ORDER_NAMES, 'errors').value);
  const page = $derived((Number(view.get('rows')) || 1) - 1);
  const openTokens = ({ scope }: SentenceScores): void =>
    onopen({ kind: 'metric', metric: 'Tokens', items: 'missed', scope });
  /** The rows are one page of many, so the menu sorts them and the headings do not. */
  const columns = $derived(
    unsorted<SentenceScores>([
      { label: 'No.', text: (row) => integer(row.scope.to) },
      {
        label: 'Text',
        words: true,
        cell: excerpt,
        text: (row) => row.text,
        open: (row) => () => onopen({ kind: 'all', scope: row.scope }),
      },
      ...scopeColumns({ report, onopen }, ['words'], ofTags ? [] : undefined),
      ...(ofTags ? tagColumns({ report, onopen }) : []),
      scoreColumn('BLEU', (row) => row.bleu, openTokens),
    ]),
  );
</script>

{#snippet excerpt(row: SentenceScores)}<span dir="auto" title={row.name}>{row.text}</span>{/snippet}

<Section
  title="By sentence"
  note="{ofTags ? 'Tagging averages' : 'F1'} for each gold sentence. Its BLEU covers the orders that it has."
>
  {#snippet controls()}
    <Select
      label="Order"
      options={ORDER_NAMES}
      value={order}
      onchange={(order) => view.set({ order, rows: null })}
    />
  {/snippet}
  <Awaited load={() => ask('scoreSentences', order, page)}>
    {#snippet children(found)}
      <DataTable
        caption="By sentence"
        rows={found.rows}
        savedRows={async () => (await ask('scoreSentences', order, 0, report.metrics.Sentences.gold)).rows}
        {columns}
      />
      <Pager page={found.page} pages={found.pages} onchange={(to) => view.set({ rows: to + 1 })} />
    {/snippet}
  </Awaited>
</Section>

<style>
  span {
    display: inline-block;
    vertical-align: top;
    overflow: hidden;
    max-width: min(26rem, 42vw);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
