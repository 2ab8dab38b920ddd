<script lang="ts">
  import {
    BY_DEPTH,
    cutsWords,
    metricsScored,
    metricsShown,
  } from '../../engine/experiment/choose-metrics.ts';
  import { outputsOf } from '../../engine/experiment/experiment.ts';
  import { resultsOf, type ScoredExperiment, type System } from '../../engine/experiment/ranking.ts';
  import { baselineTests } from '../../engine/experiment/resamples.ts';
  import { experimentTable } from '../../engine/experiment/experiment-table.ts';
  import { type ScoreColumn, type ScoreRow } from '../../engine/experiment/score-table.ts';
  import { fileRefsOf, type Setup } from '../../engine/experiment/setup.ts';
  import { tokenizerAdvice } from '../../engine/experiment/tokenizer-advice.ts';
  import { OVERLAP } from '../../engine/scoring/align/shared-sentences.ts';
  import { metricNamed, builtInMetric } from '../../engine/scoring/metrics/metric.ts';
  import { OFFICIAL_METRICS } from '../../engine/scoring/metrics/item-metrics.ts';
  import { SUBWORD_METRICS } from '../../engine/scoring/subwords/metrics.ts';
  import { hrefOf, route } from '../../state/app/route.svelte.ts';
  import { Task } from '../../state/app/task.svelte.ts';
  import { openPanel, TABLE_PANELS } from '../../state/evaluate/address.ts';
  import { tableResamples, resampled } from '../../state/evaluate/testing.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { experimentProvenance, setProvenance } from '../provenance.ts';
  import { isForLab } from '../view-options.ts';
  import { samplingIn, tableMetric } from '../views/compare/options.ts';
  import RankingTable, { inOrder } from '../views/experiment/RankingTable.svelte';
  import Banner from '../widgets/Banner.svelte';
  import Checkbox from '../widgets/Checkbox.svelte';
  import DownloadButton from '../widgets/DownloadButton.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import Section from '../widgets/Section.svelte';
  import Select from '../widgets/Select.svelte';
  import type { TableOrder } from '../widgets/table-column.ts';
  import Working from '../widgets/Working.svelte';
  import ScoreValues, { type Mean, openScore } from './ScoreValues.svelte';
  import TableLead from './TableLead.svelte';

  let { setup, experiment }: { setup: Setup; experiment: ScoredExperiment } = $props();

  const { systems, datasets, missingIsZero } = $derived(experiment);
  const outputs = $derived(systems.flatMap(({ outputs: own }) => own.flat()));
  const isScored = $derived(!outputs.some((output) => output && output.result === undefined));
  const results = $derived(resultsOf(systems));
  const available = $derived(metricsScored(results));
  const metric = $derived(tableMetric(route, results));
  const hasTokenizer = $derived(setup.systems.some((ref) => ref.isTokenizer && !ref.leftOut));
  const isOfSubwords = $derived(
    SUBWORD_METRICS.includes(metric) || (hasTokenizer && systems.every(cutsWords)),
  );
  const isOneDataset = $derived(datasets.length === 1);
  const baseline = $derived(systems.find(({ name }) => name === route.get('baseline')));
  const request = $derived({ experiment, metric, sampling: samplingIn(route, experiment) });
  const { value: resamples } = $derived(tableResamples);
  const tests = $derived(
    baseline && resamples && baselineTests(experiment, resamples, metric, baseline.name),
  );
  /** One for each layer. The others vary these, and show on request. */
  const layers = $derived(
    systems.every(cutsWords) ? [] : ['Tokens', 'Sentences', 'Spans-macro', 'Fertility', ...BY_DEPTH],
  );
  const main = $derived(
    metricsShown(results).filter(
      (each) =>
        layers.includes(each.name) ||
        ((isOfSubwords || layers.length === 0) && SUBWORD_METRICS.includes(each)),
    ),
  );
  const showsAll = $derived(route.get('metrics') === 'all');
  const beside = $derived(showsAll ? available : main);
  /** Only a result tells what the files can be scored on. */
  const heading = $derived(results.length > 0 ? metric : { ...metric, name: 'Score' });
  const table = $derived(experimentTable(experiment, heading, [heading, ...beside], tests ?? []));
  /** While scores arrive, rows stay in the order of their names, so that none moves from under the pointer. */
  const rows = $derived(
    !isScored && workspace.run.status === 'working'
      ? systems.flatMap(({ id }) => table.rows.filter((row) => row.id === id))
      : table.rows,
  );
  /** The address has a column's label, after a minus if it falls. */
  const order: TableOrder = $derived.by(() => {
    const text = route.get('column');
    return text ? { label: text.slice(1), direction: text.startsWith('-') ? -1 : 1 } : null;
  });
  const absent = $derived(
    isOneDataset && available.length > 0 && !isOfSubwords && !available.includes(metricNamed('Spans'))
      ? OFFICIAL_METRICS.filter((name) => !available.includes(metricNamed(name)))
      : [],
  );
  const absence = $derived(
    absent.length > 0 ? `Not annotated in gold, or predicted by no system: ${absent.join(', ')}.` : [],
  );
  const notes = $derived(isScored ? table.notes.concat(absence) : []);
  const hasGaps = $derived(
    table.rows.some(({ cells }) =>
      cells.some(({ words }, c) => words && table.columns[c].metric === heading),
    ),
  );
  const panels = $derived(
    Object.entries(TABLE_PANELS).filter(([tab]) => tab !== 'audit' || !systems.every(cutsWords)),
  );
  const advice = $derived(isScored && isOfSubwords && tokenizerAdvice(experiment));
  const making = new Task();
  let exporting = $state<'table' | 'figure' | null>(null);
  let mean = $state.raw<Mean | null>(null);

  resampled('Testing against the baseline', () => (baseline && isScored ? request : null), tableResamples);

  function opener({ id }: ScoreRow, { metric: { name }, dataset }: ScoreColumn): (() => void) | undefined {
    const system = systems.find((each) => each.id === id) as System;
    if (outputsOf(system, dataset).length > 0)
      return () => (mean = openScore({ system, metric: builtInMetric(name) ?? metric, dataset }));
  }

  /** With one data set the columns are metrics, and the one that orders the rows gives the ranks. */
  function onorder(next: TableOrder): void {
    const rank = isOneDataset && available.find(({ name }) => name === next?.label)?.name;
    const column = next && (next.direction < 0 ? '-' : '+') + next.label;
    route.set({ column, ...(rank && { rank }) }, { replace: true });
  }

  setProvenance(() => experimentProvenance(experiment, resamples?.sampling));

  const make = (): Promise<void> =>
    making.run('Making the benchmark', async () =>
      (await import('../../state/benchmarks/from-experiment.ts')).makeBenchmark(setup, experiment, metric),
    );
</script>

<Section title={table.title} note="A score opens what lies behind it.">
  {#snippet controls()}
    <div class="row" style:--menu-width="12rem">
      <Select
        label={isOneDataset ? 'Rank by' : 'Metric'}
        options={(available.includes(metric) ? available : [heading]).map(({ name }) => name)}
        value={heading.name}
        onchange={(rank) => route.set({ rank, column: null })}
      />
      {#if systems.length > 1}
        <Select
          label="Baseline"
          none="None"
          options={systems.map(({ name }) => name)}
          value={baseline?.name ?? ''}
          onchange={(name) => route.set({ baseline: name || null })}
        />
      {/if}
      <DownloadButton
        text="Export table"
        disabled={!isScored || !!tableResamples.progress}
        onclick={() => (exporting = 'table')}
      />
      {#if !isOneDataset}
        <button
          class="button"
          disabled={!isScored || results.length === 0}
          onclick={() => (exporting = 'figure')}
        >
          Figure
        </button>
      {/if}
    </div>
  {/snippet}
  {#if advice}<p class="tinted bigger" role="status">{advice}</p>{/if}
  {#if systems.length > 1 && !isOfSubwords && !isForLab(route)}<TableLead {request} {isScored} />{/if}
  {#if isScored && !baseline && route.get('baseline')}
    <Banner>
      No system is called <bdi>{route.get('baseline')}</bdi> any more. Choose the baseline again.
    </Banner>
  {:else if baseline && !tests && tableResamples.error}
    <Banner tone="error">{tableResamples.error.message}</Banner>
  {:else if tests && !tests.some(({ dataset }) => dataset === null)}
    <Banner>The overall score can be tested only where both systems have one.</Banner>
  {/if}
  <RankingTable
    caption="Ranking"
    table={{ ...table, rows, notes }}
    bind:order={() => order, onorder}
    {opener}
    isHeatMap={isOfSubwords && !isOneDataset}
  >
    {#snippet name(row)}
      <bdi>{row.name}</bdi>{#if row.id === baseline?.id}&nbsp;<span class="badge">baseline</span>{/if}
    {/snippet}
  </RankingTable>
  {#if isScored}
    {#if isOneDataset && workspace.scoring.refusalsIn(setup).some(({ code }) => code === OVERLAP)}
      {const files = $derived(String(fileRefsOf(setup).map(({ file }) => file)))}
      <p class="note screen-only">
        Are these annotations of partly the same text? <a href={hrefOf('/agreement', { files })}>
          Measure their agreement
        </a>.
      </p>
    {/if}
    <div class="row screen-only">
      {#if datasets.some((_, dataset) => resultsOf(systems, dataset).length > 1)}
        {#each panels as [tab, text] (tab)}
          <button
            class={['button', { primary: openPanel() === tab }]}
            aria-expanded={openPanel() === tab}
            onclick={() => route.set({ tab: openPanel() === tab ? null : tab })}
          >
            {text}
          </button>
        {/each}
      {/if}
      {#if !isOfSubwords && !hasTokenizer}
        <button class="button quiet" disabled={results.length === 0} onclick={make}>
          Make this a benchmark
        </button>
      {/if}
      <div class="row grow saving">
        {#if hasGaps || missingIsZero}
          <Checkbox
            label="Count missing outputs and layers as 0"
            checked={missingIsZero}
            onchange={(isOn) => route.set({ missing: isOn ? 'zero' : null })}
          />
        {/if}
        {#if isOneDataset && main.length < available.length}
          <Checkbox
            label="Show all {available.length} columns"
            checked={showsAll}
            onchange={(isOn) => route.set({ metrics: isOn ? 'all' : null })}
          />
        {/if}
      </div>
    </div>
    {#if making.error}<Banner tone="error">{making.error.message}</Banner>{/if}
  {/if}
  {#if tableResamples.progress}
    <Working floats progress={tableResamples.progress} oncancel={() => route.set({ baseline: null })} />
  {/if}
</Section>

{#if mean}<ScoreValues {experiment} {mean} onclose={() => (mean = null)} />{/if}
{#if exporting}
  <Lazy
    load={() => import('./PaperExport.svelte')}
    kind={exporting}
    {setup}
    {experiment}
    {metric}
    baseline={baseline?.name}
    order={order ? inOrder(table, order).rows.map(({ name }) => name) : undefined}
    onclose={() => (exporting = null)}
  />
{/if}
