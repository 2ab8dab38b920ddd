<script lang="ts" generics="Row">
  import type { ComponentProps } from 'svelte';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';

  interface Props extends Omit<ComponentProps<typeof Section>, 'children'> {
    /** The rows, or the way to ask for them. */
    rows: readonly Row[] | (() => Promise<Row[]>);
    /** By default the title. */
    caption?: string;
    stage?: string;
    columns: TableColumn<NoInfer<Row>>[];
    limit?: number;
    empty?: string;
  }

  let { title, note, controls, rows, stage, ...table }: Props = $props();
</script>

{#snippet shown(found: readonly Row[])}<DataTable caption={title} rows={found} {...table} />{/snippet}

<Section {title} {note} {controls}>
  {#if typeof rows === 'function'}
    <Awaited load={rows} {stage} children={shown} />
  {:else}{@render shown(rows)}{/if}
</Section>
