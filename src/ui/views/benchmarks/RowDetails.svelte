<script lang="ts">
  import { OVERALL } from '../../../engine/benchmark/config-schema.ts';
  import { datasetsTable, type LeaderboardView } from '../../../engine/benchmark/leaderboard-table.ts';
  import type { LeaderboardRow, TagsetLeaderboard } from '../../../engine/benchmark/model.ts';
  import { notesOnScores, scoreText } from '../../../engine/experiment/score-table.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  type Dataset = TagsetLeaderboard['datasets'][number];

  interface Props {
    rows: LeaderboardRow[];
    view: LeaderboardView & { by: string };
    /** The action that opens a data set's report, if its files are here. */
    opener: (rows: LeaderboardRow[], dataset: string) => (() => void) | undefined;
    onclose: () => void;
  }

  let { rows, view, opener, onclose }: Props = $props();

  const { datasets } = $derived(view.board);
  const tables = $derived(rows.map((row) => datasetsTable(view, row)));
</script>

{#snippet action(dataset: Dataset)}
  {const onclick = $derived(opener(rows, dataset.id))}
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
    caption="{view.by} by data set"
    rows={datasets}
    columns={[
      { label: 'Data set', text: ({ name }) => name },
      ...tables.map(({ columns: [{ metric }], rows: own }, i) => ({
        label: rows.length > 1 ? `${rows[i].model}: ${view.by}` : view.by,
        text: (dataset: Dataset) => {
          const [{ score, words = '–' }] = own[datasets.indexOf(dataset)].cells;
          return score ? scoreText(metric, score) : words;
        },
      })),
      ...(datasets.some(({ id }) => opener(rows, id)) ? [{ label: 'Open', cell: action }] : []),
    ]}
  />
  {#each notesOnScores(tables.flatMap((table) => table.rows)) as note (note)}<p class="note">{note}</p>{/each}
</Dialog>
