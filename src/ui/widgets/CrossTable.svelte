<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { shownCell, type ExportTable } from '../../engine/export/table.ts';
  import SaveTable from './SaveTable.svelte';
  import Scroller from './Scroller.svelte';

  /** A table of each item against each. The row headings stay in view while it scrolls. */
  interface Props {
    caption: string;
    corner: string;
    items: readonly Item[];
    nameOf: (item: Item) => string;
    cell: Snippet<[row: Item, column: Item]>;
    /** A cell as plain text, for saving. */
    textOf: (row: Item, column: Item) => string;
    /** Beside "Save table". */
    actions?: Snippet;
  }

  let { caption, corner, items, cell, nameOf, textOf, actions }: Props = $props();

  const table = (): ExportTable => ({
    title: caption,
    header: [corner, ...items.map(nameOf)],
    rows: items.map((row) => [nameOf(row), ...items.map((column) => shownCell(textOf(row, column)))]),
    notes: [],
  });
</script>

<Scroller label={caption}>
  <table class="ruled">
    <caption class="visually-hidden">{caption}</caption>
    <thead>
      <tr>
        <th scope="col" class="held-in-view">{corner}</th>
        {#each items as column, c (c)}<th scope="col"><bdi>{nameOf(column)}</bdi></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each items as row, r (r)}
        <tr>
          <th scope="row" class="held-in-view"><div><bdi>{nameOf(row)}</bdi></div></th>
          {#each items as column, c (c)}<td>{@render cell(row, column)}</td>{/each}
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
    padding-inline: 0.125rem var(--space-2);
    font-weight: 500;
    text-align: start;
  }

  thead bdi {
    display: inline-block;
    min-width: 5.5rem;
    max-width: 9rem;
    font-size: var(--text-tiny);
    overflow-wrap: anywhere;
  }

  th div {
    width: max-content;
    max-width: min(16rem, 32vw);
    overflow-wrap: anywhere;
  }
</style>
