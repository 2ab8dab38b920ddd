<script lang="ts">
  import { TABLE_FORMATS, type TableFormatId } from '../../engine/export/table-formats.ts';
  import type { ExportTable } from '../../engine/export/table.ts';
  import { slugOf } from '../../engine/primitives/file-names.ts';
  import Dialog from './Dialog.svelte';
  import Segmented from './Segmented.svelte';
  import ExportPreview from './ExportPreview.svelte';

  let { tableFor, onclose }: { tableFor: (format: TableFormatId) => ExportTable; onclose: () => void } =
    $props();

  const FORMATS = Object.entries(TABLE_FORMATS).map(([id, { name }]) => [id as TableFormatId, name] as const);
  let chosen = $state<TableFormatId>('latex');
  const table = $derived(tableFor(chosen));
  const { extension, mediaType, write } = $derived(TABLE_FORMATS[chosen]);
</script>

<Dialog title="Export the table" {onclose}>
  <Segmented label="Format" options={FORMATS} bind:value={chosen} />
  <ExportPreview name="{slugOf(table.title, 'table')}.{extension}" {mediaType} text={write(table)} />
</Dialog>
