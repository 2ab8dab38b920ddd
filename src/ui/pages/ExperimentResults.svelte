<script lang="ts">
  import { cutsWords } from '../../engine/experiment/choose-metrics.ts';
  import { experimentOf, outputsOf } from '../../engine/experiment/experiment.ts';
  import { onDataset, type OutputResults, withResults } from '../../engine/experiment/ranking.ts';
  import { hasSeveralPairs, type Setup } from '../../engine/experiment/setup.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { openPanel, TABLE_PANELS } from '../../state/evaluate/address.ts';
  import { viewChoice } from '../view-options.ts';
  import Premiums from '../views/experiment/Premiums.svelte';
  import DownloadButton from '../widgets/DownloadButton.svelte';
  import Lazy from '../widgets/Lazy.svelte';
  import Section from '../widgets/Section.svelte';
  import Select from '../widgets/Select.svelte';
  import CutAnyText from './CutAnyText.svelte';
  import ExperimentTable from './ExperimentTable.svelte';
  import OpenResult from './OpenResult.svelte';
  import SubwordAnalysis from './SubwordAnalysis.svelte';

  let { setup, results }: { setup: Setup; results: OutputResults } = $props();

  const layout = $derived(experimentOf(setup));
  const missingIsZero = $derived(route.get('missing') === 'zero');
  const experiment = $derived(withResults(layout, setup, results, missingIsZero));
  const panel = $derived(openPanel());
  const names = $derived(layout.datasets.map(({ name }) => name));
  const datasets = $derived(viewChoice(route, 'on', names));
  const dataset = $derived(Math.max(0, names.indexOf(datasets.value)));
  const shown = $derived(onDataset(experiment, dataset));
  const tokenizers = $derived(
    experiment.systems.flatMap((system) => {
      const file = outputsOf(system).find(({ result }) => result)?.pair?.system;
      return file?.isTokenizer ? { name: system.name, file } : [];
    }),
  );
  const scored = $derived(shown.systems.filter(({ outputs }) => outputs.some(([output]) => output?.result)));
  /** Pieces cannot be set beside words one by one. */
  const rivals = $derived(
    (panel === 'compare' && tokenizers.length > 1) || scored.every(cutsWords)
      ? scored
      : scored.filter(({ name }) => !tokenizers.some((each) => each.name === name)),
  );
  const isScored = $derived(!results.includes(undefined));
  let exporting = $state(false);
</script>

{#if !hasSeveralPairs(setup) || (!panel && route.get('system'))}
  <OpenResult {setup} {experiment} />
{:else}
  <ExperimentTable {setup} {experiment} />
  {#if isScored && !panel}<Premiums {experiment} view={route} />{/if}
  {#if panel && isScored}
    <div class="row spread" {@attach (row) => row.scrollIntoView({ block: 'nearest' })}>
      {#if layout.datasets.length > 1}
        <Select label="Data set" {...datasets} />
      {:else}<h2>{panel === 'compare' ? 'The systems in pairs' : TABLE_PANELS[panel]}</h2>{/if}
      {#if panel === 'compare'}
        <DownloadButton text="Export" disabled={rivals.length === 0} onclick={() => (exporting = true)} />
      {/if}
    </div>
    {#if rivals.length < (panel === 'analysis' ? 1 : 2)}
      <p class="note">
        Too few systems are scored on this data set.
        {#if rivals.length < scored.length}A tokenizer is compared only with other tokenizers.
        {:else}The runs of one system count as one.{/if}
      </p>
    {:else if panel === 'compare'}
      <Lazy
        load={() => import('./ComparePanel.svelte')}
        experiment={{ ...shown, systems: rivals }}
        whole={experiment}
      />
    {:else if rivals.every(cutsWords)}
      <Section title="How the words are cut"><SubwordAnalysis systems={rivals} /></Section>
    {:else}
      <Lazy
        load={() => import('./AcrossSystems.svelte')}
        experiment={{ ...shown, systems: rivals }}
        isAudit={panel === 'audit'}
        byName={layout.datasets.length > 1}
      />
    {/if}
    {#if exporting}
      <Lazy
        load={() => import('./ExportDialog.svelte')}
        experiment={shown}
        onclose={() => (exporting = false)}
      />
    {/if}
  {/if}
{/if}
{#if isScored && tokenizers.length > 0}<CutAnyText {tokenizers} />{/if}
