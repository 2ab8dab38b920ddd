<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Selection } from '../../engine/analysis/selection.ts';
  import type { Side } from '../../engine/experiment/head-to-head.ts';
  import { metricsScoredBy, type ScoredSystem } from '../../engine/experiment/ranking.ts';
  import type { Metric } from '../../engine/scoring/metrics/metrics.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { Comparison, systemsOf } from '../../state/evaluate/comparison.svelte.ts';
  import type { Result } from '../../state/evaluate/results.ts';
  import { workspace } from '../../state/evaluate/workspace.svelte.ts';
  import { provenanceLines, setProvenance } from '../provenance.ts';
  import BleuPlot from '../views/compare/BleuPlot.svelte';
  import Disagreements from '../views/compare/Disagreements.svelte';
  import Intervals from '../views/compare/Intervals.svelte';
  import PValues from '../views/compare/PValues.svelte';
  import PairFields from '../views/compare/PairFields.svelte';
  import PairVerdict from '../views/compare/PairVerdict.svelte';
  import SamplingFields from '../views/compare/SamplingFields.svelte';
  import TagGains from '../views/compare/TagGains.svelte';
  import { requestKey, requestOf } from '../views/compare/options.ts';
  import Banner from '../widgets/Banner.svelte';
  import Section from '../widgets/Section.svelte';
  import Working from '../widgets/Working.svelte';

  let { results }: { results: Result[] } = $props();

  const comparison = new Comparison();
  const { task } = comparison;
  const systems = $derived(systemsOf(results));
  const request = $derived(requestOf(route, systems));
  const key = $derived(requestKey(request));
  const metric = $derived(request.metric);
  const answer = $derived(comparison.answer);
  let pairSection = $state<HTMLElement>();

  const load = (): void => void comparison.load(request);

  // The request is made anew at every change of the address, most of which do not concern it.
  $effect(() => {
    if (key && systems) untrack(load);
  });
  onDestroy(() => task.cancel());
  setProvenance(() => provenanceLines(results[0].job.gold.ref.name, systems));

  function onopen({ id }: ScoredSystem, metric: Metric): void {
    const selection: Selection = { kind: 'metric', metric, items: 'missed' };
    route.set({ tab: null, system: id, show: JSON.stringify(selection), page: null });
  }

  const onpair = (a: ScoredSystem, b: ScoredSystem): void => route.set({ a: a.id, b: b.id });
  const onshow = (only: Side | 'both' | 'neither', onlyTag: string | null = null): void =>
    route.set({ only, onlyTag });

  function goToPair(a: ScoredSystem, b: ScoredSystem): void {
    onpair(a, b);
    pairSection?.querySelector('[role=status]')?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Section
  title="How sure are these scores?"
  note="Sentences are drawn at random, alike for all systems. A bar covers 95% of the draws."
>
  {#snippet controls()}<SamplingFields
      {request}
      metrics={metricsScoredBy(systems, 2)}
      view={route}
    />{/snippet}
  {#if answer}
    <Intervals {answer} {onopen} />
    <PValues {answer} onpair={goToPair} />
  {:else if !task.progress}
    <Banner tone={task.error ? 'error' : 'info'}>
      {task.error?.message ?? 'The comparison was stopped.'}
      {#snippet actions()}<button class="button" onclick={load}>Compare again</button>{/snippet}
    </Banner>
  {:else}
    <p class="note">The intervals and tests are being worked out.</p>
  {/if}
</Section>

{#if answer}
  <div bind:this={pairSection}>
    <Section title="Head to head on {answer.metric}">
      {#snippet controls()}<PairFields {request} {onpair} />{/snippet}
      <PairVerdict {answer} {onshow} />
      <TagGains {answer} {onshow} />
    </Section>
  </div>
{/if}

<BleuPlot {systems} chosen={metric} {onopen} />

{#if task.progress}
  <div class="progress panel"><Working progress={task.progress} oncancel={() => task.cancel()} /></div>
{:else if answer?.headToHead && route.get('only')}
  <Disagreements
    {answer}
    view={route}
    ask={workspace.scoring.askAbout({ ...answer.a.job, others: [answer.b.job] })}
    oncancel={() => workspace.cancel()}
  />
{/if}

<style>
  /* In view from whichever control started the work, and late enough not to flash for quick work. */
  .progress {
    position: sticky;
    z-index: 2;
    bottom: var(--space-4);
    padding-block: var(--space-3);
    animation: appear 300ms step-end;
    box-shadow: var(--shadow);
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
