<script lang="ts">
  import { OVERALL } from '../../../engine/benchmark/config-schema.ts';
  import type { LeaderboardRow, Measure, TagsetLeaderboard } from '../../../engine/benchmark/model.ts';
  import { percent } from '../../../engine/primitives/numbers.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  type Dataset = TagsetLeaderboard['datasets'][number];

  interface Props {
    rows: LeaderboardRow[];
    datasets: Dataset[];
    measure: Measure;
    /** The action that opens a data set's report, if its files are here. */
    opener: (dataset: string) => (() => void) | undefined;
    onclose: () => void;
  }

  let { rows, datasets, measure, opener, onclose }: Props = $props();

  function average(row: LeaderboardRow, { id }: Dataset): string {
    const standing = row.scores[id][measure].Average;
    return standing ? percent(standing.value) : '–';
  }
</script>

{#snippet action(dataset: Dataset)}
  {const onclick = $derived(opener(dataset.id))}
  {#if onclick}<button class="link" {onclick}>{rows.length > 1 ? 'Compare' : 'Full report'}</button>{/if}
{/snippet}

<Dialog title={rows.map(({ model }) => model).join(' and ')} {onclose}>
  {#if rows.length === 1}
    {const { authors, embeddings, url, source, scores } = $derived(rows[0])}
    <div class="note">
      {#if source === 'published'}<p>
          Published scores that were not recomputed, so there is no report.
        </p>{/if}
      {#if authors}<p>By {authors}</p>{/if}
      {#if embeddings}<p>Embeddings: {embeddings}</p>{/if}
      {#if url && /^https?:\/\//.test(url)}<p>
          <a href={url} target="_blank" rel="noopener noreferrer">{url}</a>
        </p>{/if}
      {#if scores[OVERALL].unranked}<p>{scores[OVERALL].unranked?.reason}</p>{/if}
    </div>
  {/if}
  <DataTable
    caption="By data set"
    rows={datasets}
    columns={[
      { label: 'Data set', text: ({ name }) => name },
      ...rows.map((row) => ({
        label: rows.length > 1 ? row.model : 'Average',
        text: (dataset: Dataset) => average(row, dataset),
      })),
      ...(datasets.some(({ id }) => opener(id)) ? [{ label: 'Open', cell: action }] : []),
    ]}
  />
</Dialog>
