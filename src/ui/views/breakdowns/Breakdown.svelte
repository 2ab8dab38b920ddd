<script lang="ts" generics="Row">
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';

  interface Props {
    title: string;
    note: string;
    load: () => Promise<Row[]>;
    columns: TableColumn<NoInfer<Row>>[];
    limit?: number;
  }

  let { title, note, load, columns, limit }: Props = $props();
</script>

<Section {title} {note}>
  <Awaited {load}>
    {#snippet children(rows)}<DataTable caption={title} {rows} {columns} {limit} />{/snippet}
  </Awaited>
</Section>
