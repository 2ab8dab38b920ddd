<script lang="ts" generics="Row">
  import type { ComponentProps, Snippet } from 'svelte';
  import Awaited from '../../widgets/Awaited.svelte';
  import DataTable from '../../widgets/DataTable.svelte';
  import Section from '../../widgets/Section.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';

  interface Props extends Omit<ComponentProps<typeof Section>, 'children'> {
    /** The rows, or the way to ask for them. Null while `lead` asks for what they need. */
    rows: readonly Row[] | (() => Promise<Row[]>) | null;
    /** Above the table. */
    lead?: Snippet;
    /** By default the title. */
    caption?: string;
    stage?: string;
    columns: TableColumn<NoInfer<Row>>[];
    limit?: number;
    empty?: string;
  }

  let { title, note, controls, rows, lead, stage, ...table }: Props = $props();
</script>

{#snippet shown(found: readonly Row[])}<DataTable caption={title} rows={found} {...table} />{/snippet}

<Section {title} {note} {controls}>
  {@render lead?.()}
  {#if typeof rows === 'function'}
    <Awaited load={rows} {stage} children={shown} />
  {:else if rows}{@render shown(rows)}{/if}
</Section>
