<script lang="ts">
  import { untrack } from 'svelte';
  import { experimentSignature } from '../../engine/experiment/baseline-tests.ts';
  import { type Experiment, outputsOf } from '../../engine/experiment/experiment.ts';
  import type { Figure } from '../../engine/experiment/figures.ts';
  import {
    deepestFigure,
    figuresScored,
    type OutputScores,
    type RankedSystem,
    rankSystems,
  } from '../../engine/experiment/rank-systems.ts';
  import { rankingColumns, rankingNotes } from '../../engine/experiment/ranking-columns.ts';
  import { type Setup, systemIds } from '../../engine/experiment/setup.ts';
  import { rankingTable, rankingTitle } from '../../engine/export/ranking-table.ts';
  import type { TableFormatId } from '../../engine/export/table-formats.ts';
  import type { ExportTable } from '../../engine/export/table.ts';
  import { METRICS } from '../../engine/scoring/metrics/metrics.ts';
  import { hrefOf, route } from '../../state/app/route.svelte.ts';
  import { Task } from '../../state/app/task.svelte.ts';
  import { baselineTesting } from '../../state/evaluate/baseline-testing.svelte.ts';
  import { openPanel, TABLE_PANELS, TO_TABLE } from '../../state/evaluate/run-address.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { samplingIn } from '../views/compare/options.ts';
  import { orderIn, orderText, tableColumns } from '../views/experiment/ranking-table.ts';
  import RankingTable from '../views/experiment/RankingTable.svelte';
  import TableExport from '../widgets/TableExport.svelte';
  import Banner from '../widgets/Banner.svelte';
  import Icon from '../widgets/Icon.svelte';
  import Section from '../widgets/Section.svelte';
  import { sortedRows, type TableOrder } from '../widgets/table-column.ts';
  import Working from '../widgets/Working.svelte';

  let { setup, experiment, scores }: { setup: Setup; experiment: Experiment; scores: OutputScores } =
    $props();

  const isScored = $derived(!scores.includes(undefined));
  const isFilling = $derived(!isScored && workspace.run.status === 'working');
  const available = $derived(figuresScored(scores));
  const figure = $derived(route.choice<Figure>('rank', [deepestFigure(scores), ...available]));
  const isOneDataset = $derived(experiment.datasets.length === 1);
  const figures = $derived([figure, ...(isOneDataset ? available.filter((each) => each !== figure) : [])]);
  const missingIsZero = $derived(route.get('missing') === 'zero');
  const ranking = $derived(rankSystems(experiment, scores, figures, { missingIsZero }));
  const baseline = $derived(ranking.rows.find(({ name }) => name === route.get('baseline')));
  const request = $derived(
    baseline && isScored ? { setup, ranking, baseline, sampling: samplingIn(route) } : null,
  );
  const tests = $derived(request && baselineTesting.testsFor(request));
  const columns = $derived(rankingColumns(ranking, figures, tests ?? []));
  const order = $derived(orderIn(route.get('column')));
  const hasGaps = $derived(isScored && ranking.rows.some(({ scored }) => scored.flat().includes(null)));
  const absent = $derived(
    isOneDataset && isScored && available.length > 0
      ? METRICS.filter((metric) => !available.includes(metric))
      : [],
  );
  const { task } = baselineTesting;
  const making = new Task();
  let exporting = $state(false);

  $effect(() => {
    const wanted = request;
    untrack(() => void baselineTesting.load(wanted));
  });

  /** A refusal is what needs a look. An average opens its first data set. */
  function onopen(row: RankedSystem, dataset: number | null): void {
    const places = outputsOf(row, dataset);
    route.set({
      ...TO_TABLE,
      system: systemIds(setup.systems)[places.find((index) => !scores[index]) ?? places[0]],
    });
    scrollTo(0, 0);
  }

  /** With one data set the columns are metrics, and the one that orders the rows gives the ranks. */
  function onorder(next: TableOrder): void {
    const rank = isOneDataset ? available.find((each) => each === next?.label) : undefined;
    route.set({ column: orderText(next), ...(rank && { rank }) }, { replace: true });
  }

  function tableFor(format: TableFormatId): ExportTable {
    const rows = sortedRows(ranking.rows, tableColumns(ranking, columns), order);
    const signature = experimentSignature(ranking, tests ? request?.sampling : undefined);
    return rankingTable({ ranking, columns, rows, signature }, format);
  }

  const make = (): Promise<void> =>
    making.run('Making the benchmark', async () =>
      (await import('../../state/benchmarks/from-experiment.ts')).makeBenchmark(setup, ranking, scores),
    );
</script>

<Section
  title={rankingTitle(ranking, columns)}
  note="Ranked by {isOneDataset ? figure : `the macro average of ${figure}`}. A score opens its full result."
>
  {#snippet controls()}
    <label class="field">
      {isOneDataset ? 'Rank by' : 'Metric'}
      <select bind:value={() => figure, (rank) => route.set({ rank, column: null })}>
        {#each available.includes(figure) ? available : [figure] as each (each)}<option value={each}>
            {each}
          </option>{/each}
      </select>
    </label>
    {#if ranking.rows.length > 1}
      <label class="field">
        Baseline
        <select bind:value={() => baseline?.name ?? '', (name) => route.set({ baseline: name || null })}>
          <option value="">None</option>
          {#each experiment.systems as { name } (name)}<option value={name}>{name}</option>{/each}
        </select>
      </label>
    {/if}
    <button class="button" disabled={!isScored || !!task.progress} onclick={() => (exporting = true)}>
      <Icon name="download" size={16} />Export table
    </button>
  {/snippet}
  {#if task.progress}
    <Working progress={task.progress} oncancel={() => route.set({ baseline: null })} />
  {:else if isScored && !baseline && route.get('baseline')}
    <Banner>
      No system is called <bdi>{route.get('baseline')}</bdi> any more. Choose the baseline again.
    </Banner>
  {:else if request && !tests && task.error}
    <Banner tone="error">{task.error.message}</Banner>
  {:else if tests && !tests.some(({ dataset }) => dataset === null)}
    <Banner>The overall score can be tested only where both systems have every output.</Banner>
  {/if}
  <RankingTable
    {ranking}
    {columns}
    {scores}
    {baseline}
    {isFilling}
    bind:order={() => order, onorder}
    {onopen}
  />
  {#if isScored}
    <div class="notes">
      {#each rankingNotes(ranking, columns) as note (note)}<p class="note">{note}</p>{/each}
      {#if absent.length > 0}<p class="note">
          Not annotated in gold, or predicted by no system: {absent.join(', ')}.
        </p>{/if}
      {#if isOneDataset && scores.includes(null)}
        {const files = $derived(
          [experiment.datasets[0].gold, ...setup.systems].map(({ file }) => file).join(),
        )}
        <p class="note screen-only">
          Are these annotations of partly the same text? <a href={hrefOf('/agreement', { files })}>
            Measure their agreement
          </a>.
        </p>
      {/if}
    </div>
    <div class="row screen-only">
      {#if hasGaps || missingIsZero}
        <label class="field">
          <input
            type="checkbox"
            bind:checked={() => missingIsZero, (isOn) => route.set({ missing: isOn ? 'zero' : null })}
          />
          Count missing and refused outputs as 0
        </label>
      {/if}
      {#if ranking.datasets.some((_, d) => ranking.rows.flatMap( ({ scored }) => scored.filter((run) => run[d] !== null) ).length > 1)}
        {#each Object.entries(TABLE_PANELS) as [tab, text] (tab)}
          <button
            class={['button', { primary: openPanel() === tab }]}
            aria-expanded={openPanel() === tab}
            onclick={() => route.set({ tab: openPanel() === tab ? null : tab })}
          >
            {text}
          </button>
        {/each}
      {/if}
      <button
        class="button"
        disabled={!scores.some(Boolean)}
        onclick={make}
        title="Its leaderboard leaves unofficial scores unranked"
      >
        Make this a benchmark
      </button>
    </div>
    {#if making.error}<Banner tone="error">{making.error.message}</Banner>{/if}
  {/if}
</Section>

{#if exporting}<TableExport {tableFor} onclose={() => (exporting = false)} />{/if}

<style>
  .notes {
    overflow-wrap: anywhere;
  }
  .notes:not(:has(p)) {
    display: none;
  }
  select {
    max-width: 12rem;
  }
</style>
