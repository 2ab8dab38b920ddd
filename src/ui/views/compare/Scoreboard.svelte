<script lang="ts">
  import { isBest, metricsScoredBy, ranked, type ScoredSystem } from '../../../engine/experiment/ranking.ts';
  import { percent } from '../../../engine/primitives/numbers.ts';
  import { METRICS, type Metric } from '../../../engine/scoring/metrics/metrics.ts';
  import { unofficialReason } from '../../../engine/scoring/report/unofficial.ts';
  import CrossTable from '../../widgets/CrossTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import Term from '../../widgets/Term.svelte';
  import SystemName from './SystemName.svelte';

  interface Props {
    systems: ScoredSystem[];
    /** The metric that orders the rows. */
    order: Metric;
    refused: string[];
    onopen: (system: ScoredSystem, metric: Metric) => void;
  }

  let { systems, order, refused, onopen }: Props = $props();

  const metrics = $derived(metricsScoredBy(systems, 1));
  const rows = $derived([...new Set([...ranked(systems, order), ...systems])]);
  const absent = $derived(METRICS.filter((metric) => !metrics.includes(metric)));
  const unannotated = $derived(
    absent.filter((metric) =>
      systems.every(({ report }) => report.metrics[metric].status === 'not-annotated'),
    ),
  );
  const omissions = $derived([
    ['Not annotated in gold', unannotated],
    ['Not predicted by any system', absent.filter((metric) => !unannotated.includes(metric))],
    ['Refused, and so left out', refused],
    [
      'Unofficial',
      systems
        .filter(({ report }) => !report.comparable)
        .map(({ name, report }) => `${name} (${unofficialReason(report.notices)})`),
    ],
  ] as const);
</script>

<Section
  title="Side by side"
  note="F1, in order of {order}. The best in each column is marked, and a figure opens that system’s errors."
>
  <CrossTable caption="F1 of each system" corner="System" {rows} columns={metrics}>
    {#snippet rowHeading(system)}<SystemName {system} />{/snippet}
    {#snippet columnHeading(metric)}<Term name={metric} />{/snippet}
    {#snippet cell(system, metric)}
      {const score = $derived(system.report.metrics[metric])}
      {const best = $derived(isBest(system, systems, metric))}
      {#if score.status === 'scored'}
        <button class={['opens', { best }]} onclick={() => onopen(system, metric)}>
          {percent(score.f1)}{#if best}<span class="visually-hidden">, best</span>{/if}
        </button>
      {:else}
        <span class="missing">{score.status.replace('-', ' ')}</span>
      {/if}
    {/snippet}
  </CrossTable>
  {#if omissions.some(([, names]) => names.length > 0)}
    <div class="omissions">
      {#each omissions as [reason, names] (reason)}
        {#if names.length > 0}<p class="note">{reason}: {names.join(', ')}.</p>{/if}
      {/each}
    </div>
  {/if}
</Section>

<style>
  button {
    padding: 0.15rem 0.35rem;
    border-radius: var(--radius-small);
  }

  .best {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 700;
  }

  .missing {
    display: block;
    color: var(--muted);
    font-size: var(--text-tiny);
    line-height: 1.1;
  }

  .omissions {
    overflow-wrap: anywhere;
  }
</style>
