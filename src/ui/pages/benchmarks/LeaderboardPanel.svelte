<script lang="ts">
  import { tasksWith } from '../../../engine/benchmark/averages.ts';
  import { OVERALL } from '../../../engine/benchmark/config-schema.ts';
  import {
    MEASURES,
    type Benchmark,
    type Leaderboard,
    type LeaderboardColumn,
    type LeaderboardRow,
  } from '../../../engine/benchmark/model.ts';
  import { remarksOn } from '../../../engine/benchmark/remarks.ts';
  import { leaderboardTable } from '../../../engine/export/leaderboard-formats.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { Intervals } from '../../../state/benchmarks/intervals.svelte.ts';
  import LeaderboardTable from '../../views/benchmarks/LeaderboardTable.svelte';
  import RowDetails from '../../views/benchmarks/RowDetails.svelte';
  import TableExport from '../../widgets/TableExport.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Section from '../../widgets/Section.svelte';
  import Segmented from '../../widgets/Segmented.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';
  import { reportOpener } from './open-report.ts';

  /** `benchmark` is absent for a leaderboard that was only opened. */
  let { leaderboard, benchmark }: { leaderboard: Leaderboard; benchmark?: Benchmark } = $props();

  const intervals = new Intervals();
  let exporting = $state(false);
  let picked = $state<string[]>([]);
  let detailed = $state.raw<LeaderboardRow[] | null>(null);

  const { tagsets } = $derived(intervals.of(benchmark) ?? leaderboard);
  const board = $derived(tagsets.find(({ id }) => id === route.get('tagset')) ?? tagsets[0]);
  const scope = $derived(route.choice('dataset', [OVERALL, ...board.datasets.map(({ id }) => id)]));
  const datasets = $derived(
    board.datasets.filter(({ id, optional }) => (scope === OVERALL ? !optional : id === scope)),
  );
  const measure = $derived(route.choice('measure', MEASURES));
  const by = $derived(
    route.choice<LeaderboardColumn>('by', [
      'Average',
      ...tasksWith(
        measure,
        datasets.flatMap(({ tasks }) => tasks),
      ),
    ]),
  );
  const rowsFrom = (source: LeaderboardRow['source']): LeaderboardRow[] =>
    board.rows.filter((row) => row.source === source);
  const pickedRows = $derived(board.rows.filter(({ id }) => picked.includes(id)));

  const opener = (rows: LeaderboardRow[], dataset: string): (() => void) | undefined =>
    reportOpener(benchmark?.submissions.filter(({ id }) => rows.some((row) => row.id === id)) ?? [], dataset);

  /** With one data set in view there is nothing to choose. */
  function open(rows: LeaderboardRow[]): void {
    const action = datasets.length === 1 ? opener(rows, datasets[0].id) : undefined;
    if (action) action();
    else detailed = rows;
  }

  const shared = $derived({
    datasets,
    scope,
    measure,
    by,
    onby: (column: LeaderboardColumn) => route.set({ by: column }),
    onopen: (row: LeaderboardRow) => open([row]),
  });
</script>

<div class="row" {@attach () => benchmark && intervals.start(benchmark)}>
  {#if tagsets.length > 1}
    <Segmented
      label="Tagset"
      options={tagsets.map(({ id, name }) => [id, name] as const)}
      value={board.id}
      onchange={(tagset) => route.set({ tagset, dataset: null })}
    />
  {/if}
  <Segmented
    label="Measure"
    options={[
      ['f1', 'F1'],
      ['alignedAccuracy', 'Aligned accuracy'],
    ]}
    value={measure}
    onchange={(value) => route.set({ measure: value })}
  />
  <label class="field">
    Data
    <select value={scope} onchange={(event) => route.set({ dataset: event.currentTarget.value })}>
      <option value={OVERALL}>Averaged over data sets</option>
      {#each board.datasets as { id, name, optional } (id)}<option value={id}>
          {name}{optional ? ' (optional)' : ''}
        </option>{/each}
    </select>
  </label>
</div>

{#if rowsFrom('scored').length > 0}
  <Section
    title="Ranked by {by}"
    note="≈ marks a row that does not differ significantly from the one above it (paired test, p ≥ 0.05).{rowsFrom(
      'scored',
    ).some(({ cpu, gpu }) => cpu || gpu)
      ? ' Speeds are self-reported.'
      : ''}"
  >
    {#snippet controls()}
      {#if benchmark}<button class="button" disabled={pickedRows.length < 2} onclick={() => open(pickedRows)}>
          Compare ticked rows
        </button>{/if}
      <button class="button" onclick={() => (exporting = true)}>
        <Icon name="download" size={16} />Export table
      </button>
    {/snippet}
    <LeaderboardTable
      caption="Leaderboard"
      rows={rowsFrom('scored')}
      customMetrics={leaderboard.customMetrics}
      picked={benchmark && picked}
      onpick={({ id }) =>
        (picked = picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id])}
      {...shared}
    />
    {#each remarksOn(board.rows, board.datasets, scope) as remark, i (i)}<p class="note">{remark}</p>{/each}
    <TaskStatus task={intervals.task} />
  </Section>
{:else}
  <p class="panel">
    No submission has been published for this tagset.
    {#if benchmark}<button class="link" onclick={() => route.go(route.path, { tab: 'submit' })}>
        Submit a system
      </button>{/if}
  </p>
{/if}

{#if rowsFrom('published').length > 0}
  <Section
    title="Published figures"
    note="Not recomputed, and ranked only among themselves. From: {leaderboard.publishedSource}"
  >
    <LeaderboardTable
      caption="Published figures"
      rows={rowsFrom('published')}
      customMetrics={[]}
      {...shared}
    />
  </Section>
{/if}

{#if exporting}
  <TableExport
    tableFor={() => leaderboardTable(leaderboard, { board, scope, measure, by })}
    onclose={() => (exporting = false)}
  />
{/if}
{#if detailed}
  {const rows = $derived(detailed)}
  <RowDetails
    {rows}
    datasets={board.datasets}
    {measure}
    opener={(dataset) => opener(rows, dataset)}
    onclose={() => (detailed = null)}
  />
{/if}
