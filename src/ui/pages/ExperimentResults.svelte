<script lang="ts">
  import { untrack } from 'svelte';
  import { experimentOf } from '../../engine/experiment/experiment.ts';
  import type { OutputScores } from '../../engine/experiment/rank-systems.ts';
  import {
    type FileRef,
    goldFor,
    hasSeveralPairs,
    type Setup,
    systemIdIn,
    systemIds,
  } from '../../engine/experiment/setup.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import type { Result } from '../../state/evaluate/results.ts';
  import { openPanel, TABLE_PANELS, TO_TABLE } from '../../state/evaluate/run-address.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import Awaited from '../widgets/Awaited.svelte';
  import Icon from '../widgets/Icon.svelte';
  import ExperimentTable from './ExperimentTable.svelte';
  import OpenResult from './OpenResult.svelte';

  let { setup, scores, onedit }: { setup: Setup; scores: OutputScores; onedit: (file: FileRef) => void } =
    $props();

  const experiment = $derived(experimentOf(setup));
  const ids = $derived(systemIds(setup.systems));
  const panel = $derived(hasSeveralPairs(setup) ? openPanel() : undefined);
  /** One pair is its own table. A link of the first release may name a tab and no system. */
  const isFull = $derived(
    !hasSeveralPairs(setup) || (!panel && Object.keys(TO_TABLE).some((key) => route.get(key))),
  );
  const namedIndex = $derived(isFull ? ids.indexOf(systemIdIn(ids, route.get('system')) ?? '') : -1);
  const gold = $derived.by(() => {
    const output = hasSeveralPairs(setup)
      ? setup.systems[namedIndex]
      : setup.systems.find((each) => goldFor(setup, each));
    const { datasets } = experiment;
    return (
      (output && goldFor(setup, output)) ??
      (datasets.find(({ name }) => name === route.get('on')) ?? datasets[0]).gold
    );
  });
  const scoredSetup = $derived(setup);
  let exporting = $state(false);

  const load = (): Promise<Result[]> => {
    const [shown, on] = [scoredSetup, gold] as const;
    return untrack(() => workspace.scoring.resultsOn(shown, on));
  };
</script>

{#if isFull}
  {#key scoredSetup}
    {#key gold}<OpenResult {setup} {gold} {scores} index={namedIndex} {onedit} />{/key}
  {/key}
{:else}
  <ExperimentTable {setup} {experiment} {scores} />
  {#if panel && !scores.includes(undefined)}
    <Awaited
      load={() =>
        Promise.all([
          load(),
          import('./ComparePanel.svelte'),
          import('./AcrossSystems.svelte'),
          import('./ExportDialog.svelte'),
        ])}
    >
      {#snippet children([
        results,
        { default: ComparePanel },
        { default: AcrossSystems },
        { default: ExportDialog },
      ])}
        {const current = $derived(results.findIndex(({ outcome }) => outcome.ok))}
        <div class="row spread" {@attach (row) => row.scrollIntoView({ block: 'nearest' })}>
          {#if experiment.datasets.length > 1}
            <label class="field">
              Data set
              <select
                value={route.get('on') ?? experiment.datasets[0].name}
                onchange={({ currentTarget }) => route.set({ on: currentTarget.value, with: null })}
              >
                {#each experiment.datasets as { name } (name)}<option value={name}>{name}</option>{/each}
              </select>
            </label>
          {:else}<h2>{panel === 'compare' ? 'The outputs in pairs' : TABLE_PANELS[panel]}</h2>{/if}
          {#if panel === 'compare'}
            <button class="button" disabled={current < 0} onclick={() => (exporting = true)}>
              <Icon name="download" size={16} />Export
            </button>
          {/if}
        </div>
        {#if results.filter(({ outcome }) => outcome.ok).length < 2}
          <p class="note">Fewer than two outputs are scored on this data set.</p>
        {:else if panel === 'compare'}
          <ComparePanel {results} />
        {:else}
          <AcrossSystems {results} isAudit={panel === 'audit'} byName={experiment.datasets.length > 1} />
        {/if}
        {#if exporting}<ExportDialog
            {results}
            {current}
            isComplete
            onclose={() => (exporting = false)}
          />{/if}
      {/snippet}
    </Awaited>
  {/if}
{/if}
