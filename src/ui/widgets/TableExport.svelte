<script lang="ts">
  import type { Snippet } from 'svelte';
  import { TABLE_FORMATS, type TableFormatId } from '../../engine/export/table-formats.ts';
  import type { ExportTable } from '../../engine/export/table.ts';
  import { slugOf } from '../../engine/primitives/file-names.ts';
  import Dialog from './Dialog.svelte';
  import Segmented from './Segmented.svelte';
  import ExportPreview from './ExportPreview.svelte';

  interface Props {
    /** Null while the table is being made. */
    tableFor: (format: TableFormatId) => ExportTable | null;
    onclose: () => void;
    /** Choices of what the table holds. */
    children?: Snippet;
  }

  let { tableFor, onclose, children }: Props = $props();

  const FORMATS = Object.entries(TABLE_FORMATS).map(([id, { name }]) => [id as TableFormatId, name] as const);
  let chosen = $state<TableFormatId>('latex');
  const table = $derived(tableFor(chosen));
  const { extension, mediaType, write } = $derived(TABLE_FORMATS[chosen]);
</script>

<Dialog title="Export the table" wide={!!children} {onclose}>
  {@render children?.()}
  {#if table}
    <Segmented label="Format" options={FORMATS} bind:value={chosen} />
    <ExportPreview
      name="{slugOf(table.title, 'table')}.{extension}"
      {mediaType}
      text={write(table)}
      isShort={!!children}
    />
  {/if}
</Dialog>
