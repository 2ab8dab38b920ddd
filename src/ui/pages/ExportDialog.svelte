<script lang="ts">
  import {
    EXPORT_FORMATS,
    exportName,
    type ExportFormatId,
    type Subject,
  } from '../../engine/export/report-formats.ts';
  import { tableChoices, type NamedReport } from '../../engine/export/system-tables.ts';
  import type { Result } from '../../state/results.ts';
  import { provenanceLines } from '../provenance.ts';
  import ExportPreview from '../views/export/ExportPreview.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Segmented from '../widgets/Segmented.svelte';

  /** `current` is the index of a result that was scored. */
  let { results, current, onclose }: { results: Result[]; current: number; onclose: () => void } = $props();
  let scope = $state<'one' | 'all'>('one');
  let formatId = $state<ExportFormatId>('csv');
  let tableId = $state<string>();

  const FORMATS = Object.entries(EXPORT_FORMATS).map(
    ([id, { name }]) => [id as ExportFormatId, name] as const,
  );

  const chosen = $derived(scope === 'all' ? results : [results[current]]);
  const systems = $derived(
    chosen.flatMap(({ job, outcome }): NamedReport[] =>
      outcome.ok ? [{ name: job.system.slot.name, report: outcome.value }] : [],
    ),
  );
  const refused = $derived(
    chosen.filter(({ outcome }) => !outcome.ok).map(({ job }) => job.system.slot.name),
  );
  const leftOut = $derived(refused.length > 0 ? [`Refused, and so left out: ${refused.join(', ')}`] : []);
  const tables = $derived(tableChoices(systems));
  const format = $derived(EXPORT_FORMATS[formatId]);
  const subject: Subject = $derived({
    systems,
    provenance: [...provenanceLines(results[current].job.gold.slot.name, systems), ...leftOut],
    table: tables.find(({ id }) => id === tableId) ?? tables[0],
  });
</script>

<Dialog title="Export" {onclose}>
  {#if results.length > 1}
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
  <ExportPreview
    name={exportName(subject, format)}
    mediaType={format.mediaType}
    text={format.write(subject)}
  />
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
