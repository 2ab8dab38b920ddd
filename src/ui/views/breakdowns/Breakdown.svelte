<script lang="ts" generics="Row">
  import type { ComponentProps } from 'svelte';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';

  interface Props extends Omit<ComponentProps<typeof Section>, 'children'> {
    load: () => Promise<Row[]>;
    stage?: string;
    columns: TableColumn<NoInfer<Row>>[];
    limit?: number;
    empty?: string;
  }

  let { title, note, controls, load, stage, ...table }: Props = $props();
</script>

<Section {title} {note} {controls}>
  <Awaited {load} {stage}>
    {#snippet children(rows)}<DataTable caption={title} {rows} {...table} />{/snippet}
  </Awaited>
</Section>
