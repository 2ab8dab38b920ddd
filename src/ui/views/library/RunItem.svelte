<script lang="ts">
  import type { RunRecord } from '../../../engine/library/records.ts';
  import { counted, percent } from '../../../engine/primitives/numbers.ts';
  import type { Report } from '../../../engine/scoring/report/report.ts';
  import { dateText } from '../../dates.ts';
  import NamedItem from '../../widgets/NamedItem.svelte';

  interface Props {
    run: RunRecord;
    href: string;
    reports: () => Promise<(Report | null)[]>;
    onrename: (name: string) => void;
    ondelete: (name: string) => void;
  }

  let { run, href, reports, onrename, ondelete }: Props = $props();

  const name = $derived(
    run.name ??
      `${run.systems.length > 1 ? counted(run.systems.length, 'system') : run.systems[0].name} on ${run.gold.name}`,
  );

  function headline({ metrics, comparable }: Report): string {
    const scored = (['Tokens', 'UPOS', 'XPOS', 'LAS'] as const).filter(
      (metric) => metrics[metric].status === 'scored',
    );
    return (
      scored.map((metric) => `${metric} ${percent(metrics[metric].f1)}`).join(' · ') +
      (comparable ? '' : ' (unofficial)')
    );
  }
</script>

<NamedItem {name} {href} {onrename} ondelete={() => ondelete(name)}>
  <p>
    {dateText(run.createdAt)}{#if run.name}, on <bdi>{run.gold.name}</bdi>{/if}
  </p>
  {#await reports() then loaded}
    {#each loaded as report, i (i)}
      <p>
        {#if run.name || loaded.length > 1}<bdi>{run.systems[i].name}</bdi>:{/if}
        {report ? headline(report) : 'refused'}
      </p>
    {/each}
  {:catch}
    <p>Its reports could not be read.</p>
  {/await}
</NamedItem>
