<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { outputsOf } from '../../engine/experiment/experiment.ts';
  import { resultsOf, type Output, type ScoredExperiment } from '../../engine/experiment/ranking.ts';
  import type { PairedTests } from '../../engine/experiment/resamples.ts';
  import {
    EXPORT_FORMATS,
    exportName,
    type ExportFormat,
    type ExportFormatId,
  } from '../../engine/export/report-formats.ts';
  import { type ExportContent, type TableChoice, tableChoices } from '../../engine/export/report-tables.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { Task } from '../../state/app/task.svelte.ts';
  import { keyOf, pairedTestsFor } from '../../state/evaluate/testing.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { provenanceLines } from '../provenance.ts';
  import { coverageOf } from '../view-options.ts';
  import { comparedMetric, samplingIn, sharedMetrics, tableMetric } from '../views/compare/options.ts';
  import SamplingFields from '../views/compare/SamplingFields.svelte';
  import Awaited from '../widgets/Awaited.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import ExportPreview from '../widgets/ExportPreview.svelte';
  import { namesOf } from '../widgets/options.ts';
  import Segmented from '../widgets/Segmented.svelte';
  import Select from '../widgets/Select.svelte';

  /** `experiment` is on one data set. Without `output`, it is all exported. */
  let {
    experiment,
    output,
    onclose,
  }: { experiment: ScoredExperiment; output?: Output; onclose: () => void } = $props();
  let scope = $state<'one' | 'all'>('one');
  let formatId = $state<ExportFormatId>('csv');
  let tableId = $state<string>();

  const all = $derived(experiment.systems.flatMap((system) => outputsOf(system)));
  const alone = $derived(scope === 'one' ? output : undefined);
  const chosen = $derived(alone ? [alone] : all);
  const chosenKey = $derived(chosen.map(({ id }) => id).join());
  const refused = $derived(chosen.filter(({ result }) => !result).map(({ name }) => name));
  const leftOut = $derived(refused.length > 0 ? [`Refused, and so left out: ${refused.join(', ')}`] : []);
  const format: ExportFormat = $derived(EXPORT_FORMATS[formatId]);
  const metrics = $derived(sharedMetrics(experiment, 2));
  const request = $derived({
    experiment,
    metric: comparedMetric(route, metrics),
    sampling: samplingIn(route, experiment),
  });
  const requestKey = $derived(keyOf(request));

  async function loadReports(): Promise<ExportContent['outputs']> {
    const loaded = chosen.map(async ({ name, pair, result }) => {
      const outcome = pair && result && (await workspace.scoring.outcomeOf(pair));
      return outcome?.ok ? [{ name, report: outcome.value }] : [];
    });
    return (await Promise.all(loaded)).flat();
  }

  function contentOf(outputs: ExportContent['outputs']): ExportContent {
    const rankedBy = tableMetric(route, resultsOf(experiment.systems));
    const systems = alone ? [{ name: alone.name, outputs: [[alone]] }] : experiment.systems;
    return {
      outputs,
      refused,
      ...(outputs.length > 1 && { ranking: { experiment, rankedBy } }),
      coverage: coverageOf(route),
      provenance: [...provenanceLines(systems), ...leftOut],
    };
  }

  const task = new Task();
  const stop = (): void => task.cancel();
  onDestroy(stop);
</script>

{#snippet preview(base: ExportContent, table: TableChoice, tests?: PairedTests)}
  {const content = $derived({ ...base, tests })}
  <ExportPreview
    name={exportName(content, table, format)}
    mediaType={format.mediaType}
    text={format.write(content, table)}
  />
{/snippet}

<Dialog title="Export" {onclose}>
  <!-- A part of the systems must not pass for all. -->
  {#if all.some(({ result }) => result === undefined)}
    <p class="note">This system only. All systems can be exported together once every output is scored.</p>
  {:else if output && all.length > 1}
    <Segmented label="Systems" options={{ one: 'This system', all: 'All systems' }} bind:value={scope} />
  {/if}
  {#each leftOut as line (line)}<p class="note">{line}</p>{/each}
  <Segmented label="Format" options={namesOf(EXPORT_FORMATS)} bind:value={formatId} />
  <Awaited load={async () => (chosenKey ? untrack(loadReports) : [])}>
    {#snippet children(outputs)}
      {const content = $derived(contentOf(outputs))}
      {const tables = $derived(
        tableChoices(content).filter(({ needsTests }) => !needsTests || metrics.length > 0),
      )}
      {const table = $derived(tables.find(({ id }) => id === tableId) ?? tables[0])}
      <div class="row content">
        {#if format.holds}
          <p class="note">{format.holds}</p>
        {:else}
          <Select label="Table" options={tables} value={table.id} onchange={(id) => (tableId = id)} />
        {/if}
      </div>
      {#if formatId === 'html' ? tables.some(({ needsTests }) => needsTests) : !format.holds && table.needsTests}
        <div class="row">
          <SamplingFields {request} {metrics} view={route} />
        </div>
        <Awaited
          load={async () => requestKey && untrack(() => pairedTestsFor(request, task.context))}
          stage="Resampling the sentences"
          oncancel={stop}
        >
          {#snippet children(tests)}{@render preview(content, table, tests || undefined)}{/snippet}
        </Awaited>
      {:else}
        {@render preview(content, table)}
      {/if}
    {/snippet}
  </Awaited>
</Dialog>

<style>
  /* As tall as the menu, so that the dialog keeps still when the format changes. */
  .content {
    min-height: 2.25rem;
  }
</style>
