<script lang="ts" generics="Row, Column">
  import type { Snippet } from 'svelte';
  import { shownCell, type ExportTable } from '../../engine/export/table.ts';
  import SaveTable from './SaveTable.svelte';
  import Scroller from './Scroller.svelte';

  /** A table whose cells are all of one kind. The row headings stay in view while it scrolls. */
  interface Props {
    caption: string;
    corner: string;
    rows: readonly Row[];
    columns: readonly Column[];
    rowHeading: Snippet<[Row]>;
    columnHeading: Snippet<[Column]>;
    cell: Snippet<[Row, Column]>;
    /** The same as plain text, for saving. */
    nameOf: (each: Row | Column) => string;
    textOf: (row: Row, column: Column) => string;
    /** Beside "Save table". */
    actions?: Snippet;
  }

  let { caption, corner, rows, columns, rowHeading, columnHeading, cell, nameOf, textOf, actions }: Props =
    $props();

  const table = (): ExportTable => ({
    title: caption,
    header: [corner, ...columns.map(nameOf)],
    rows: rows.map((row) => [nameOf(row), ...columns.map((column) => shownCell(textOf(row, column)))]),
    notes: [],
  });
</script>

<Scroller label={caption}>
  <table class="ruled">
    <caption class="visually-hidden">{caption}</caption>
    <thead>
      <tr>
        <th scope="col">{corner}</th>
        {#each columns as column, c (c)}<th scope="col">{@render columnHeading(column)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, r (r)}
        <tr>
          <th scope="row"><div>{@render rowHeading(row)}</div></th>
          {#each columns as column, c (c)}<td>{@render cell(row, column)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>
<div class="row saving">{@render actions?.()}<SaveTable of={caption} {table} /></div>

<style>
  table {
    border-collapse: separate;
    border-spacing: 0;
    font-size: var(--text-small);
  }

  th,
  td {
    padding: var(--space-1);
    text-align: center;
  }

  tr > :first-child {
    position: sticky;
    z-index: 1;
    padding-inline: 0.125rem var(--space-2);
    background: var(--surface);
    font-weight: 500;
    inset-inline-start: 0;
    text-align: start;
  }

  th div {
    width: max-content;
    max-width: min(16rem, 32vw);
    overflow-wrap: anywhere;
  }
</style>
