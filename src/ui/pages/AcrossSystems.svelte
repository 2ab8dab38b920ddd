<script lang="ts">
  import type { Selection } from '../../engine/analysis/selection.ts';
  import {
    inRankOrder,
    scopeOf,
    type ScoredExperiment,
    type System,
  } from '../../engine/experiment/ranking.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { provenanceLines, setProvenance } from '../provenance.ts';
  import { idsIn } from '../view-options.ts';
  import GroupChart from '../views/breakdowns/GroupChart.svelte';
  import { comparedMetric, isNamedBy, scoredRuns, sharedMetrics } from '../views/compare/options.ts';
  import SharedErrors from '../views/compare/SharedErrors.svelte';
  import Suspects from '../views/compare/Suspects.svelte';
  import Explorer, { EXPLORER_OPTIONS } from '../views/sentences/Explorer.svelte';
  import { SERIES_COLOURS } from '../widgets/chart-model.ts';
  import CheckGroup from '../widgets/CheckGroup.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import TrainingPicker from './TrainingPicker.svelte';

  /** The error analysis of several systems on one gold, or the check of that gold by them. */
  interface Props {
    /** On one data set. */
    experiment: ScoredExperiment;
    isAudit: boolean;
    /** The order gives the colours. By name, unlike by rank, it is the same on every data set. */
    byName: boolean;
  }
  let { experiment, isAudit, byName }: Props = $props();

  const rankedBy = $derived(comparedMetric(route, sharedMetrics(experiment, 1)));
  const all = $derived(inRankOrder(experiment, scopeOf(experiment, rankedBy)).map(({ system }) => system));
  const wanted = $derived(route.get('with'));
  const systems = $derived.by(() => {
    const ids = idsIn(wanted);
    const chosen = ids
      ? all.filter((system) => isNamedBy(system, ids))
      : all.slice(0, isAudit ? Infinity : SERIES_COLOURS);
    return byName ? experiment.systems.filter((system) => chosen.includes(system)) : chosen;
  });
  const training = $derived(!isAudit && route.get('group') === 'known' ? route.get('train') : null);
  const ask = $derived(workspace.scoring.askAbout(systems.map(scoredRuns), training));
  const shown = $derived(route.get('show'));
  const firstId = $derived(route.get('first'));
  /** The system whose score was opened comes first, and of its runs the one that was chosen. */
  const explored = $derived(systems.toSorted((a, b) => +isNamedBy(b, [firstId]) - +isNamedBy(a, [firstId])));
  const runs = $derived(
    explored.map((system) => scoredRuns(system).sort((a, b) => +(b.id === firstId) - +(a.id === firstId))),
  );
  const askExplored = $derived(workspace.scoring.askAbout(runs, training));
  const goldName = $derived(scoredRuns(all[0])[0].pair?.gold.name ?? '');

  setProvenance(() => provenanceLines(systems));

  function onopen(selection: Selection, system?: System): void {
    route.set({ ...EXPLORER_OPTIONS, show: JSON.stringify(selection), first: system?.id ?? null });
  }

  /** A system that this data set lacks stays chosen for the others. */
  function onchoose(ids: string[]): void {
    const elsewhere = idsIn(wanted)?.filter((id) => !all.some((system) => isNamedBy(system, [id]))) ?? [];
    route.set({ with: JSON.stringify([...ids, ...elsewhere]) });
  }
</script>

<CheckGroup legend="Systems" options={all} checked={systems.map(({ id }) => id)} onchange={onchoose} />
{#if systems.length < (isAudit ? 2 : 1)}
  <p class="note">Choose at least {isAudit ? 'two systems' : 'one system'}.</p>
{:else}
  {#if systems.some((system) => scoredRuns(system).length > 1)}
    <p class="note">
      A system’s answer is the one that more than half of its runs give.{isAudit
        ? ''
        : ' A chart adds up the counts of its runs.'}
    </p>
  {/if}
  {#if isAudit}
    <Suspects systems={systems.length} {goldName} {ask} view={route} {onopen} />
  {:else}
    <GroupChart {systems} {ask} view={route} {onopen}>
      {#snippet trainingPicker()}<TrainingPicker />{/snippet}
    </GroupChart>
    {#if systems.length > 1}<SharedErrors {systems} {ask} view={route} {onopen} />{/if}
  {/if}
  {#if shown}
    <Explorer
      {shown}
      names={['Gold', ...runs.flat().map(({ name }) => name)]}
      systemNames={explored.map(({ name }) => name)}
      ask={askExplored}
      view={route}
      oncancel={() => workspace.cancel()}
      onclose={() => route.set({ ...EXPLORER_OPTIONS, first: null })}
    >
      {#snippet controls()}
        {#if runs[0].length > 1 && !/"kind":"(shared|suspect)"/.test(shown)}
          <div class="row">
            <Segmented
              label="Run"
              options={scoredRuns(explored[0])}
              value={runs[0][0].id}
              onchange={(first) => route.set({ first, page: null }, { replace: true })}
            />
          </div>
        {/if}
      {/snippet}
    </Explorer>
  {/if}
{/if}
