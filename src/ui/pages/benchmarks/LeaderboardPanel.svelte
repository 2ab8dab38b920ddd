<script lang="ts">
  import { untrack } from 'svelte';
  import { datasetsIn, entriesOf } from '../../../engine/benchmark/as-experiment.ts';
  import { OVERALL } from '../../../engine/benchmark/config-schema.ts';
  import { leaderboardTable, MEASURE_NAMES } from '../../../engine/benchmark/leaderboard-table.ts';
  import {
    AVERAGE,
    type Benchmark,
    type Leaderboard,
    type LeaderboardRow,
    MEASURES,
  } from '../../../engine/benchmark/model.ts';
  import type { ScoreRow } from '../../../engine/experiment/score-table.ts';
  import { shownLeaderboard } from '../../../engine/export/leaderboard-formats.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { askForIntervals, withIntervals } from '../../../state/benchmarks/scoring.ts';
  import { viewChoice } from '../../view-options.ts';
  import RowDetails from '../../views/benchmarks/RowDetails.svelte';
  import RankingTable from '../../views/experiment/RankingTable.svelte';
  import DownloadButton from '../../widgets/DownloadButton.svelte';
  import Explained from '../../widgets/Explained.svelte';
  import { named } from '../../widgets/options.ts';
  import Select from '../../widgets/Select.svelte';
  import type { TableOrder } from '../../widgets/table-column.ts';
  import TableExport from '../../widgets/TableExport.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';
  import { reportOpener } from './open-report.ts';

  /** `benchmark` is absent for a leaderboard that was only opened. */
  let { leaderboard, benchmark }: { leaderboard: Leaderboard; benchmark?: Benchmark } = $props();

  let exporting = $state(false);
  let picked = $state<string[]>([]);
  let detailed = $state.raw<LeaderboardRow[] | null>(null);

  const entered = $derived(benchmark?.submissions.filter((each) => each.published) ?? []);
  const key = $derived(entered.length > 0 && JSON.stringify([benchmark?.record, entered]));
  $effect(() => {
    if (key) return untrack(() => benchmark && askForIntervals(key, benchmark));
  });

  const { tagsets, customMetrics } = $derived(withIntervals.to(key) ?? leaderboard);
  const board = $derived(tagsets.find(({ id }) => id === route.get('tagset')) ?? tagsets[0]);
  const scopes = $derived(
    viewChoice(route, 'dataset', [
      { id: OVERALL, name: 'Averaged over data sets' },
      ...board.datasets.map(({ id, name, optional }) => ({
        id,
        name: optional ? `${name} (optional)` : name,
      })),
    ]),
  );
  const measures = $derived(viewChoice(route, 'measure', named(MEASURES, MEASURE_NAMES)));
  const [scopeId, measure] = $derived([scopes.value, measures.value] as const);
  const datasets = $derived(datasetsIn(board.datasets, scopeId));
  const view = $derived({ board, customMetrics, scopeId, measure, by: route.get('by') });
  const scored = $derived(leaderboardTable(view, 'scored'));
  const published = $derived(leaderboardTable(view, 'published'));
  const by = $derived(scored.columns[0].label);
  const pickedRows = $derived(board.rows.filter(({ id }) => picked.includes(id)));
  let order = $state.raw<TableOrder>(null);

  /** The column that orders the rows gives the ranks. */
  function onorder(next: TableOrder): void {
    order = next;
    if (scored.columns.some(({ label }) => label === next?.label)) route.set({ by: next?.label ?? null });
  }

  function opener(rows: LeaderboardRow[], dataset: string): (() => void) | undefined {
    const entries = entriesOf(entered);
    const submissions = rows.flatMap(({ id, model }) =>
      (entries.find(([first]) => first.id === id) ?? []).map((run) => ({
        ...run,
        details: { ...run.details, model },
      })),
    );
    return reportOpener(submissions, dataset, by === AVERAGE ? null : by);
  }

  /** With one data set in view there is nothing to choose. */
  function open(rows: LeaderboardRow[]): void {
    const action = datasets.length === 1 ? opener(rows, datasets[0].id) : undefined;
    if (action) action();
    else detailed = rows;
  }
</script>

{#snippet model({ id, name }: ScoreRow)}
  {const row = $derived(board.rows.find((each) => each.id === id) as LeaderboardRow)}
  {const { unranked } = $derived(row.scores[scopeId])}
  <span class="row tight unbroken">
    {#if benchmark && row.source === 'scored'}
      <input
        type="checkbox"
        aria-label="Compare {name}"
        value={id}
        bind:group={picked}
        disabled={unranked?.code === 'stale'}
      />
    {/if}
    <span>
      <button class="opens" onclick={() => open([row])}><bdi>{name}</bdi></button>
      {#if row.embeddings}<bdi class="note">{row.embeddings}</bdi>{/if}
      {#if unranked}
        <span class="badge warning">
          <Explained text={unranked.code}>{unranked.reason} So it takes no rank.</Explained>
        </span>
      {:else if !row.scores[scopeId][measure][AVERAGE]}
        <span class="badge">
          <Explained text="some tasks">
            It does not enter or predict every task, so it has no Average. Sort by a task to see its rank
            there.
          </Explained>
        </span>
      {/if}
    </span>
  </span>
{/snippet}

<div class="row">
  {#if tagsets.length > 1}
    <Segmented
      label="Tagset"
      options={tagsets}
      value={board.id}
      onchange={(tagset) => route.set({ tagset, dataset: null })}
    />
  {/if}
  <Segmented label="Measure" {...measures} />
  <Select label="Data" {...scopes} />
</div>

{#if scored.rows.length > 0}
  <Section
    title="Ranked by {by}"
    note="≈ marks a row that does not differ significantly from the one above it (paired test, p ≥ 0.05).{scored.rows.some(
      ({ facts }) => facts?.CPU || facts?.GPU,
    )
      ? ' Speeds are self-reported.'
      : ''}"
  >
    {#snippet controls()}
      {#if benchmark}<button class="button" disabled={pickedRows.length < 2} onclick={() => open(pickedRows)}>
          Compare ticked rows
        </button>{/if}
      <DownloadButton
        text="Export table"
        disabled={!!withIntervals.progress}
        onclick={() => (exporting = true)}
      />
    {/snippet}
    <RankingTable caption="Leaderboard" table={scored} name={model} bind:order={() => order, onorder} />
    <TaskStatus task={withIntervals} />
  </Section>
{:else}
  <p class="panel">
    No submission has been published for this tagset.
    {#if benchmark}<button class="link" onclick={() => route.go(route.path, { tab: 'submit' })}>
        Submit a system
      </button>{/if}
  </p>
{/if}

{#if published.rows.length > 0}
  <Section
    title="Published scores"
    note="Not recomputed, and ranked only among themselves. From: {leaderboard.publishedSource}"
  >
    <RankingTable
      caption="Published scores"
      table={published}
      name={model}
      bind:order={() => order, onorder}
    />
  </Section>
{/if}

{#if exporting}
  <TableExport
    tableFor={(format) => shownLeaderboard(leaderboard, { ...view, by }, format)}
    onclose={() => (exporting = false)}
  />
{/if}
{#if detailed}
  <RowDetails rows={detailed} view={{ ...view, by }} {opener} onclose={() => (detailed = null)} />
{/if}

<style>
  .opens {
    min-height: 1.5rem;
    color: var(--accent);
    font-weight: 600;
  }
</style>
