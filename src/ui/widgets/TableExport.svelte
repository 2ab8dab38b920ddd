<script lang="ts">
  import type { Snippet } from 'svelte';
  import { TABLE_FORMATS, type TableFormatId } from '../../engine/export/table-formats.ts';
  import type { ExportTable } from '../../engine/export/table.ts';
  import { slugOf } from '../../engine/primitives/file-names.ts';
  import Dialog from './Dialog.svelte';
  import { namesOf } from './options.ts';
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

  let chosen = $state<TableFormatId>('latex');
  const table = $derived(tableFor(chosen));
  const { extension, mediaType, write } = $derived(TABLE_FORMATS[chosen]);
</script>

<Dialog title="Export the table" wide={!!children} {onclose}>
  {@render children?.()}
  {#if table}
    <div class="stack" style:--preview-height={children && '6rem'}>
      <Segmented label="Format" options={namesOf(TABLE_FORMATS)} bind:value={chosen} />
      <ExportPreview name="{slugOf(table.title, 'table')}.{extension}" {mediaType} text={write(table)} />
    </div>
  {/if}
</Dialog>
