<!-- @component An experiment's table or its figure, on the metrics and data sets that the user chooses. -->
<script lang="ts">
  import { metricsScored, usualMetrics } from '../../engine/experiment/choose-metrics.ts';
  import { experimentOf } from '../../engine/experiment/experiment.ts';
  import { jointTable, tableWithIntervals } from '../../engine/experiment/paper-tables.ts';
  import { onDataset, resultsOf, type ScoredExperiment } from '../../engine/experiment/ranking.ts';
  import { baselineTests } from '../../engine/experiment/resamples.ts';
  import { experimentSignature } from '../../engine/experiment/experiment-table.ts';
  import { datasetId, experimentIdOf, type Setup } from '../../engine/experiment/setup.ts';
  import { exportTable, MAX_DECIMALS } from '../../engine/export/score-formats.ts';
  import type { ExportTable } from '../../engine/export/table.ts';
  import { updateRecord } from '../../engine/library/edits.ts';
  import type { TableChoices } from '../../engine/library/records.ts';
  import { type Metric, metricNamed } from '../../engine/scoring/metrics/metric.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { resampled } from '../../state/evaluate/testing.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { experimentProvenance, setProvenance } from '../provenance.ts';
  import { samplingIn } from '../views/compare/options.ts';
  import AcrossDatasets from '../views/experiment/AcrossDatasets.svelte';
  import Checkbox from '../widgets/Checkbox.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import OrderedChoice from '../widgets/OrderedChoice.svelte';
  import Select from '../widgets/Select.svelte';
  import TableExport from '../widgets/TableExport.svelte';
  import TablePreview from '../widgets/TablePreview.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';

  interface Props {
    kind: 'table' | 'figure';
    setup: Setup;
    experiment: ScoredExperiment;
    /** The page's metric and baseline, and the names of its rows if the user has sorted them. */
    metric: Metric;
    baseline?: string;
    order?: string[];
    onclose: () => void;
  }

  let { kind, setup, experiment: whole, metric, baseline, order, onclose }: Props = $props();

  const id = $derived(experimentIdOf(setup) ?? '');
  let changes = $state.raw<TableChoices>({});
  const choices = $derived({ ...library.runs.find((each) => each.id === id)?.table, ...changes });

  function choose(change: TableChoices): void {
    changes = { ...changes, ...change };
    void library.change(
      updateRecord('runs', id, (saved) => ({ ...saved, table: { ...saved.table, ...change } })),
    );
  }

  /** What was chosen may have left the experiment since. */
  const orElse = <T>(chosen: T[], usual: T[]): T[] => (chosen.length > 0 ? chosen : usual);
  const names = $derived(whole.datasets.map(({ name }) => name));
  const ids = $derived(experimentOf(setup).datasets.map(({ gold }) => datasetId(gold)));
  const places = $derived(
    orElse(
      (choices.datasets ?? []).map((each) => ids.indexOf(each)).filter((i) => i >= 0),
      [...ids.keys()],
    ),
  );
  const experiment = $derived(onDataset(whole, ...places));
  const available = $derived(metricsScored(resultsOf(experiment.systems)).map(({ name }) => name));
  let drawn = $state<string>();
  /** In the figure, '' is the choice of no baseline. */
  let against = $state<string>();
  const base = $derived(against ?? baseline ?? '');
  const metrics = $derived(
    kind === 'figure'
      ? [drawn ? metricNamed(drawn) : metric]
      : orElse<Metric>(
          (choices.metrics ?? []).filter((name) => available.includes(name)).map(metricNamed),
          usualMetrics(whole, metric),
        ),
  );
  const rankedBy = $derived(metrics.includes(metric) ? metric : metrics[0]);

  // All data sets are resampled, so that another choice of them shows at once.
  const sampling = $derived(samplingIn(route, whole));
  const needsResamples = $derived(kind === 'figure' || base !== '');
  const answer = resampled('Resampling the sentences', () =>
    needsResamples ? { experiment: whole, metric, metrics, sampling } : null,
  );
  const resamples = $derived(answer.value);
  const tests = $derived(
    base && resamples ? metrics.flatMap((each) => baselineTests(experiment, resamples, each, base)) : [],
  );

  setProvenance(() => experimentProvenance(experiment, sampling));

  function tableFor(format: string): ExportTable | null {
    if (needsResamples && !resamples) return null;
    const table = jointTable(experiment, rankedBy, metrics, tests);
    const rows = order?.flatMap((name) => table.rows.filter((row) => row.name === name)) ?? table.rows;
    const notes = [
      `Ranked by ${rankedBy.name}.`,
      `Signature: ${experimentSignature(experiment, resamples?.sampling)}`,
    ];
    return exportTable({ ...table, rows }, format, notes, choices);
  }
</script>

{#snippet datasets()}
  {#if names.length > 1}
    <OrderedChoice
      legend="Data sets"
      options={names}
      chosen={places.map((i) => names[i])}
      onchange={(chosen) => choose({ datasets: chosen.map((name) => ids[names.indexOf(name)]) })}
    />
  {/if}
  <TaskStatus task={answer} oncancel={onclose} />
{/snippet}

{#if kind === 'table'}
  {const preview = $derived(tableFor('latex'))}
  <TableExport {tableFor} {onclose}>
    <div class="row spread">
      <OrderedChoice
        legend="Metrics"
        options={available}
        chosen={metrics.map(({ name }) => name)}
        onchange={(chosen) => choose({ metrics: chosen })}
      />
      <div class="row">
        <Checkbox
          label="Systems as columns"
          checked={choices.transpose}
          onchange={(transpose) => choose({ transpose })}
        />
        <Select
          label="Decimals"
          none="As on screen"
          options={Array.from({ length: MAX_DECIMALS + 1 }, (_, count) => String(count))}
          value={String(choices.decimals ?? '')}
          onchange={(count) => choose({ decimals: count ? Number(count) : undefined })}
        />
      </div>
    </div>
    {@render datasets()}
    {#if preview}<TablePreview table={preview} />{/if}
  </TableExport>
{:else}
  <Dialog title="Systems across data sets" wide {onclose}>
    <div class="row">
      <Select label="Metric" options={available} value={rankedBy.name} onchange={(name) => (drawn = name)} />
      {#if whole.systems.length > 1}
        <Select
          label="Show"
          none="Scores"
          options={whole.systems.map(({ name }) => [name, `Differences from ${name}`] as const)}
          value={base}
          onchange={(name) => (against = name)}
        />
      {/if}
    </div>
    {@render datasets()}
    {#if resamples}
      <AcrossDatasets
        table={tableWithIntervals(experiment, rankedBy, resamples, tests)}
        dataset={experiment.datasets[0].name}
        baseline={base}
      />
    {/if}
  </Dialog>
{/if}
