<script lang="ts">
  import { tasksWith } from '../../../engine/benchmark/averages.ts';
  import type {
    LeaderboardColumn,
    LeaderboardRow,
    Measure,
    TagsetLeaderboard,
  } from '../../../engine/benchmark/model.ts';
  import { SIGNIFICANCE } from '../../../engine/experiment/bootstrap.ts';
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import Explained from '../../widgets/Explained.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';

  interface Props {
    caption: string;
    rows: LeaderboardRow[];
    datasets: TagsetLeaderboard['datasets'];
    /** A data set's id, or `overall`. */
    scope: string;
    measure: Measure;
    /** The column that gives the ranks. */
    by: LeaderboardColumn;
    customMetrics: string[];
    /** Ids of the rows ticked for comparison. Without it, there are no ticks. */
    picked?: string[];
    onby: (by: LeaderboardColumn) => void;
    onopen: (row: LeaderboardRow) => void;
    onpick?: (row: LeaderboardRow) => void;
  }

  let { caption, rows, datasets, scope, measure, by, customMetrics, picked, onby, onopen, onpick }: Props =
    $props();

  const scored: LeaderboardColumn[] = $derived([
    'Average',
    ...tasksWith(
      measure,
      datasets.flatMap(({ tasks }) => tasks),
    ),
  ]);
  /** Ranked rows first, then unranked ones, then those without the figure. */
  const orderOf = (row: LeaderboardRow, column: LeaderboardColumn): number => {
    const standing = row.scores[scope][measure][column];
    return standing ? standing.value + (standing.rank ? 10 : 0) : -1;
  };

  function figureColumn(column: LeaderboardColumn): TableColumn<LeaderboardRow> {
    return {
      label: column,
      term: column === 'Average' ? 'Average' : column,
      strong: column === by,
      text: (row) => {
        const standing = row.scores[scope][measure][column];
        return standing ? percent(standing.value) : '–';
      },
      sort: (row) => orderOf(row, column),
      onsort: () => onby(column),
    };
  }

  function speedColumn(device: 'cpu' | 'gpu'): TableColumn<LeaderboardRow>[] {
    if (!rows.some((row) => row[device])) return [];
    return [
      {
        label: `${device.toUpperCase()} tokens/s`,
        text: (row) => (row[device] ? integer(Math.round(row[device])) : '–'),
        sort: (row) => row[device] ?? 0,
      },
    ];
  }

  const intervalText = (row: LeaderboardRow): string =>
    row.scores[scope][measure][by]?.interval?.map(percent).join('–') ?? '';
</script>

{#snippet model(row: LeaderboardRow)}
  {const { unranked } = $derived(row.scores[scope])}
  <span class="model">
    {#if picked}<input
        type="checkbox"
        aria-label="Compare {row.model}"
        checked={picked.includes(row.id)}
        disabled={unranked?.code === 'stale'}
        onchange={() => onpick?.(row)}
      />{/if}
    <span>
      <button class="opens" onclick={() => onopen(row)}><bdi>{row.model}</bdi></button>
      {#if row.embeddings}<bdi class="note">{row.embeddings}</bdi>{/if}
      {#if unranked}
        <span class="badge warning">
          <Explained text={unranked.code}>{unranked.reason} So it takes no rank.</Explained>
        </span>
      {:else if !row.scores[scope][measure].Average}
        <span class="badge">
          <Explained text="some tasks">
            It did not enter every task, so it has no Average. Sort by a task to see its rank there.
          </Explained>
        </span>
      {/if}
    </span>
  </span>
{/snippet}

{#snippet rank(row: LeaderboardRow)}
  {const standing = $derived(row.scores[scope][measure][by])}
  {#if (standing?.p ?? 0) >= SIGNIFICANCE}<span
      title="Not significantly below the row above (p = {standing?.p?.toFixed(3)})"
    >
      ≈
    </span>{/if}{standing?.rank ?? '–'}
{/snippet}

{#snippet custom(row: LeaderboardRow, label: string)}
  {const score = $derived(row.scores[scope].custom?.[label])}
  {#if !score}–{:else if 'value' in score}{percent(score.value)}{:else}<Explained text="failed">
      {score.error}
    </Explained>{/if}
{/snippet}

<DataTable
  savedRows={null}
  {caption}
  rows={rows.toSorted((a, b) => orderOf(b, by) - orderOf(a, by))}
  keyOf={({ id }) => id}
  limit={50}
  dense
  muted={(row) => row.scores[scope].unranked !== undefined}
  columns={[
    { label: 'Model', cell: model, sort: (row) => row.model.toLowerCase() },
    { label: 'Rank', cell: rank },
    ...scored.flatMap((column) => [
      figureColumn(column),
      ...(column === by && rows.some(intervalText)
        ? [{ label: '95% interval', text: intervalText, faint: true }]
        : []),
    ]),
    ...customMetrics.map((label) => ({ label, cell: custom })),
    ...speedColumn('cpu'),
    ...speedColumn('gpu'),
  ]}
/>

<style>
  .model {
    display: flex;
    width: max-content;
    max-width: min(15rem, 38vw);
    align-items: center;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  input {
    flex: none;
  }

  .opens {
    min-height: 1.5rem;
    color: var(--accent);
    font-weight: 600;
  }
</style>
