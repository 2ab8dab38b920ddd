<!-- @component An exported table, much as a paper will have it. -->
<script lang="ts">
  import { type ExportTable, shownText, spansOf } from '../../engine/export/table.ts';
  import Scroller from './Scroller.svelte';

  let { table }: { table: ExportTable } = $props();
</script>

<Scroller label="The table as laid out">
  <table class="cells" aria-label={table.title}>
    <thead>
      {#if table.groups}
        <tr>
          {#each spansOf(table) as { text, columns }, i (i)}
            {#if text}<th colspan={columns.length}><bdi>{text}</bdi></th>{:else}<td></td>{/if}
          {/each}
        </tr>
      {/if}
      <tr>
        {#each table.header as text, i (i)}<th><bdi>{text}</bdi></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as row, r (r)}
        <tr class={{ opening: r === 0 || r === table.ruledRow }}>
          {#each row as cell, i (i)}
            <td class={{ bold: typeof cell !== 'string' && cell.strong }}><bdi>{shownText(cell)}</bdi></td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

<style>
  table {
    border-block: 2px solid var(--line-strong);
  }

  tr > :not(:first-child) {
    text-align: end;
  }

  tr > th[colspan] {
    text-align: center;
  }

  .opening {
    border-top: 1px solid var(--line-strong);
  }
</style>
