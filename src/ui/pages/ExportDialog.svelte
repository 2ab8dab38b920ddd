<script lang="ts">
  import { onDestroy } from 'svelte';
  import { metricsScoredBy } from '../../engine/experiment/ranking.ts';
  import {
    EXPORT_FORMATS,
    exportName,
    type ExportFormat,
    type ExportFormatId,
  } from '../../engine/export/report-formats.ts';
  import type { ExportContent } from '../../engine/export/subject.ts';
  import { tableChoices } from '../../engine/export/system-tables.ts';
  import { route } from '../../state/app/route.svelte.ts';
  import { Comparison, systemsOf } from '../../state/evaluate/comparison.svelte.ts';
  import type { Result } from '../../state/evaluate/results.ts';
  import { provenanceLines } from '../provenance.ts';
  import { coverageOf } from '../view-options.ts';
  import SamplingFields from '../views/compare/SamplingFields.svelte';
  import { requestOf } from '../views/compare/options.ts';
  import ExportPreview from '../widgets/ExportPreview.svelte';
  import Awaited from '../widgets/Awaited.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Segmented from '../widgets/Segmented.svelte';

  interface Props {
    results: Result[];
    /** The index of a result that was scored. */
    current: number;
    /** Whether `results` has every output for its gold. A part of them must not pass for all systems. */
    isComplete: boolean;
    onclose: () => void;
  }

  let { results, current, isComplete, onclose }: Props = $props();
  let scope = $state<'one' | 'all'>(route.get('tab') === 'compare' ? 'all' : 'one');
  let formatId = $state<ExportFormatId>('csv');
  let tableId = $state<string>();

  const FORMATS = Object.entries(EXPORT_FORMATS).map(
    ([id, { name }]) => [id as ExportFormatId, name] as const,
  );

  const chosen = $derived(scope === 'all' ? results : [results[current]]);
  const systems = $derived(systemsOf(chosen));
  const refused = $derived(chosen.filter(({ outcome }) => !outcome.ok).map(({ name }) => name));
  const leftOut = $derived(refused.length > 0 ? [`Refused, and so left out: ${refused.join(', ')}`] : []);
  const coverage = $derived(coverageOf(route));
  const tables = $derived(tableChoices(systems, coverage));
  const format: ExportFormat = $derived(EXPORT_FORMATS[formatId]);
  const subject: ExportContent = $derived({
    systems,
    refused,
    coverage,
    provenance: [...provenanceLines(results[current].job.gold.ref.name, systems), ...leftOut],
    table: tables.find(({ id }) => id === tableId) ?? tables[0],
  });
  const needsDraws = $derived(format.needsDraws?.(subject));

  const comparison = new Comparison();
  const stop = (): void => comparison.task.cancel();
  onDestroy(stop);
</script>

{#snippet preview(whole: ExportContent)}
  <ExportPreview name={exportName(whole, format)} mediaType={format.mediaType} text={format.write(whole)} />
{/snippet}

<Dialog title="Export" {onclose}>
  {#if !isComplete}
    <p class="note">This system only. All systems can be exported together once every output is scored.</p>
  {:else if results.length > 1}
    <Segmented
      label="Systems"
      options={[
        ['one', 'This system'],
        ['all', 'All systems'],
      ]}
      value={scope}
      onchange={(value) => (scope = value)}
    />
    {#each leftOut as line (line)}<p class="note">{line}</p>{/each}
  {/if}
  <Segmented label="Format" options={FORMATS} value={formatId} onchange={(value) => (formatId = value)} />
  <div class="row content">
    {#if format.holds}
      <p class="note">{format.holds}</p>
    {:else}
      <label class="field">
        Table
        <select bind:value={() => subject.table.id, (id) => (tableId = id)}>
          {#each tables as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  {#if needsDraws}
    {const request = $derived(requestOf(route, systems))}
    <div class="row"><SamplingFields {request} metrics={metricsScoredBy(systems, 2)} view={route} /></div>
    <Awaited load={() => comparison.resample(request)} stage="Resampling the sentences" oncancel={stop}>
      {#snippet children(resampled)}{@render preview({ ...subject, resampled })}{/snippet}
    </Awaited>
  {:else}
    {@render preview(subject)}
  {/if}
</Dialog>

<style>
  /* As tall as the menu, so that the dialog keeps still when the format changes. */
  .content {
    min-height: 2.25rem;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
