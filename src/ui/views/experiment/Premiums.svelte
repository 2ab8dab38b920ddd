<script lang="ts">
  import { parallelSets, premiumTables } from '../../../engine/experiment/premium.ts';
  import type { ScoredExperiment } from '../../../engine/experiment/ranking.ts';
  import { experimentSignature } from '../../../engine/experiment/experiment-table.ts';
  import { type ScoreTable } from '../../../engine/experiment/score-table.ts';
  import { exportTable } from '../../../engine/export/score-formats.ts';
  import type { ExportTable } from '../../../engine/export/table.ts';
  import { experimentProvenance, setProvenance } from '../../provenance.ts';
  import type { ViewOptions } from '../../view-options.ts';
  import DownloadButton from '../../widgets/DownloadButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import Select from '../../widgets/Select.svelte';
  import TableExport from '../../widgets/TableExport.svelte';
  import RankingTable from './RankingTable.svelte';

  let { experiment, view }: { experiment: ScoredExperiment; view: ViewOptions } = $props();

  const reference = $derived(view.get('reference') ?? undefined);
  const sets = $derived(parallelSets(experiment, reference));
  let exported = $state.raw<ScoreTable | null>(null);

  setProvenance(() => experimentProvenance(experiment));

  const tableFor = (format: string): ExportTable =>
    exportTable(exported as ScoreTable, format, [`Signature: ${experimentSignature(experiment)}`]);
</script>

{#each premiumTables(experiment, reference) as table, i (i)}
  {const names = $derived(sets[i].map((dataset) => experiment.datasets[dataset].name))}
  <Section title={table.title} note="These data sets are translations of each other.">
    {#snippet controls()}
      <Select
        label="Against"
        options={names.toSorted()}
        value={names[0]}
        onchange={(name) => view.set({ reference: name })}
      />
      <DownloadButton text="Export premiums" onclick={() => (exported = table)} />
    {/snippet}
    <RankingTable caption="Premiums" {table} isRanked={false} isHeatMap />
  </Section>
{/each}
{#if exported}<TableExport {tableFor} onclose={() => (exported = null)} />{/if}
