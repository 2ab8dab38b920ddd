<script lang="ts">
  import type { Selection } from '../../engine/analysis/selection.ts';
  import { BY_DEPTH } from '../../engine/experiment/figures.ts';
  import { metricsScoredBy, ranked, type ScoredSystem } from '../../engine/experiment/ranking.ts';
  import type { Metric } from '../../engine/scoring/metrics/metrics.ts';
  import type { Ask } from '../../services/scoring/queries.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { systemsOf, type System } from '../../state/evaluate/comparison.svelte.ts';
  import type { Result } from '../../state/evaluate/results.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { provenanceLines, setProvenance } from '../provenance.ts';
  import { idsIn } from '../view-options.ts';
  import GroupChart from '../views/breakdowns/GroupChart.svelte';
  import SharedErrors from '../views/compare/SharedErrors.svelte';
  import Suspects from '../views/compare/Suspects.svelte';
  import { EXPLORER_OPTIONS } from '../views/sentences/Explorer.svelte';
  import Explorer from '../views/sentences/Explorer.svelte';
  import { SERIES_COLOURS } from '../widgets/chart-model.ts';
  import CheckGroup from '../widgets/CheckGroup.svelte';
  import TrainingPicker from './TrainingPicker.svelte';

  /** The error analysis of several systems on one gold, or the check of that gold by them. */
  interface Props {
    results: Result[];
    isAudit: boolean;
    /** The order gives the colours. By name, unlike by rank, it is the same on every data set. */
    byName: boolean;
  }
  let { results, isAudit, byName }: Props = $props();

  const all = $derived.by(() => {
    const systems = systemsOf(results.map((result) => ({ ...result, name: result.label })));
    const metric = [route.get('rank') as Metric, ...BY_DEPTH].find((each) =>
      metricsScoredBy(systems, 1).includes(each),
    );
    return [...new Set([...ranked(systems, metric ?? 'Tokens'), ...systems])];
  });
  const wanted = $derived(route.get('with'));
  const systems = $derived.by(() => {
    const ids = idsIn(wanted);
    const chosen = ids
      ? all.filter(({ id }) => ids.includes(id))
      : all.slice(0, isAudit ? Infinity : SERIES_COLOURS);
    return byName ? chosen.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })) : chosen;
  });
  const training = $derived(!isAudit && route.get('group') === 'known' ? route.get('train') : null);
  const askAbout = ([first, ...rest]: System[]): Ask =>
    workspace.scoring.askAbout({ ...first.job, others: rest.map(({ job }) => job) }, training);
  const ask = $derived(askAbout(systems));
  const shown = $derived(route.get('show'));
  const firstId = $derived(route.get('first'));
  /** The system whose figure was opened comes first. */
  const explored = $derived(systems.toSorted((a, b) => +(b.id === firstId) - +(a.id === firstId)));
  const askExplored = $derived(askAbout(explored));

  setProvenance(() => provenanceLines(results[0].job.gold.ref.name, systems));

  function onopen(selection: Selection, system?: ScoredSystem): void {
    route.set({ ...EXPLORER_OPTIONS, show: JSON.stringify(selection), first: system?.id ?? null });
  }
</script>

<CheckGroup
  legend="Systems"
  options={all.map(({ id, name }) => [id, name] as const)}
  checked={systems.map(({ id }) => id)}
  onchange={(ids) => route.set({ with: JSON.stringify(ids) })}
/>
{#if systems.length < (isAudit ? 2 : 1)}
  <p class="note">Choose at least {isAudit ? 'two systems' : 'one system'}.</p>
{:else}
  {#if isAudit}
    <Suspects systems={systems.length} goldName={results[0].job.gold.ref.name} {ask} view={route} {onopen} />
  {:else}
    <GroupChart {systems} {ask} view={route} {onopen}>
      {#snippet trainingPicker()}<TrainingPicker />{/snippet}
    </GroupChart>
    {#if systems.length > 1}<SharedErrors {systems} {ask} view={route} {onopen} />{/if}
  {/if}
  {#if shown}
    <Explorer
      {shown}
      names={['Gold', ...explored.map(({ name }) => name)]}
      ask={askExplored}
      view={route}
      oncancel={() => workspace.cancel()}
      onclose={() => route.set({ ...EXPLORER_OPTIONS, first: null })}
    />
  {/if}
{/if}
