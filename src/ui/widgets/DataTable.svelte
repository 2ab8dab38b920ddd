<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import { tableOf } from '../../engine/export/table.ts';
  import { integer } from '../../engine/primitives/numbers.ts';
  import SaveTable from './SaveTable.svelte';
  import Scroller from './Scroller.svelte';
  import { sortedRows, type TableColumn, type TableOrder } from './table-column.ts';
  import Term from './Term.svelte';

  interface Props {
    caption: string;
    columns: TableColumn<Row>[];
    rows: readonly Row[];
    /** Needed where rows have controls and can move, or a control would pass to the row that takes its place. */
    keyOf?: (row: Row) => string;
    /** How many rows show before "Show more". */
    limit?: number;
    empty?: string;
    /** For many columns: smaller, with the first one held in view. */
    dense?: boolean;
    /** For each item against each: dense, and centred under names that may be long. */
    crossed?: boolean;
    /** Beside "Save table". */
    actions?: Snippet;
    muted?: (row: Row) => boolean;
    order?: TableOrder;
    /** The rows that are saved, where `rows` is one page of them. Null for a table with an export of its own, or with no numbers. */
    savedRows?: (() => Promise<readonly Row[]>) | null;
  }

  let {
    caption,
    columns,
    rows,
    keyOf = () => '',
    limit = Infinity,
    empty = 'None.',
    crossed = false,
    dense = crossed,
    actions,
    muted,
    order = $bindable(null),
    savedRows,
  }: Props = $props();
  let extra = $state(0);

  const sorted = $derived(sortedRows(rows, columns, order));
  /** A cell keeps its state, such as an open explanation, when another column appears. */
  const keys = $derived(distinct(columns.map(({ label }) => label)));
  const shown = $derived(sorted.slice(0, limit + extra));
  const rowKeys = $derived(distinct(shown.map(keyOf)));

  function distinct(names: string[]): string[] {
    const seen: Record<string, number> = Object.create(null);
    return names.map((name) => `${name} ${(seen[name] = (seen[name] ?? 0) + 1)}`);
  }

  let table = $state<HTMLElement>();

  // The column that newly decides the rank moves to the front, and the view follows it.
  const main = $derived(columns.find(({ strong }) => strong)?.label);
  $effect(() => {
    if (main) table?.parentElement?.scrollTo({ left: 0 });
  });

  function sortBy(column: number): void {
    const first = column === 0 || columns[column].words ? 1 : -1;
    const { label } = columns[column];
    order = { label, direction: order?.label === label ? (-order.direction as 1 | -1) : first };
  }
</script>

{#snippet tableCell(column: TableColumn<Row>, place: number, row: Row)}
  {const cell = $derived(column.cell as Snippet<[Row, string, number]> | undefined)}
  {const open = $derived(column.open?.(row))}
  {const bar = $derived(column.bar?.(row) ?? null)}
  {#snippet content()}
    {#if cell}{@render cell(row, column.label, place)}{:else}<bdi>{column.text?.(row)}</bdi>{/if}
  {/snippet}

  {#if bar !== null}<span class="bar" style:--part={Math.min(1, bar)}></span>{/if}
  <span class={{ 'beside-bar': bar !== null }}>
    {#if open}<button class="opens" onclick={open}>{@render content()}</button>{:else}{@render content()}{/if}
  </span>
{/snippet}

{#if rows.length === 0}
  <p class="note">{empty}</p>
{:else}
  <div>
    <Scroller label={caption}>
      <table bind:this={table} class={['smaller', { dense, crossed }]}>
        <caption class="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {#each columns as column, i (keys[i])}
              {const direction = $derived(order?.label === column.label ? order.direction : 0)}
              <th
                scope="col"
                class={['muted medium', { words: column.words, 'held-in-view': dense && i === 0 }]}
                aria-sort={direction ? (direction > 0 ? 'ascending' : 'descending') : undefined}
              >
                {#if column.term}<Term name={column.term} text={column.label} />{:else}<bdi>
                    {column.label}
                  </bdi>{/if}{#if column.sort}<span class="sort">
                    <button
                      class={{ active: direction }}
                      aria-label="Sort by {column.label}"
                      data-arrow={['↓', '↕', '↑'][direction + 1]}
                      onclick={() => sortBy(i)}
                    ></button>
                  </span>{/if}
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each shown as row, r (rowKeys[r])}
            <tr class={{ muted: muted?.(row) }}>
              <th scope="row" class={{ 'held-in-view': dense }}>{@render tableCell(columns[0], 0, row)}</th>
              {#each columns.slice(1) as column, i (keys[i + 1])}
                <td class={{ words: column.words, bold: column.strong, muted: column.faint }}>
                  {@render tableCell(column, i + 1, row)}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </Scroller>
    <div class="row saving">
      {#if shown.length < rows.length}
        <button class="link small more" onclick={() => (extra += Math.max(limit, 50))}>
          Show more ({integer(rows.length - shown.length)} left)
        </button>
      {/if}
      {@render actions?.()}
      {#if savedRows !== null}
        <SaveTable
          of={caption}
          table={async () => tableOf(caption, columns, (await savedRows?.()) ?? sorted)}
        />
      {/if}
    </div>
  </div>
{/if}

<style>
  table {
    width: 100%;
  }

  th,
  td {
    padding: 0.35rem clamp(0.3rem, 1vw, 0.75rem);
    border-bottom: 1px solid var(--line);
    text-align: end;
    white-space: nowrap;
  }

  tr > :first-child,
  .words {
    text-align: start;
  }

  tbody :is(th, .words) {
    white-space: normal;
  }

  tr > :first-child {
    padding-inline-start: 0.125rem;
    font-weight: 500;
  }

  tr > :last-child {
    padding-inline-end: 0.125rem;
  }

  td:not(.words) + .words,
  th:not(.words, :first-child) + .words {
    padding-inline-start: var(--gutter);
  }

  thead th {
    border-color: var(--line-strong);
    font-size: var(--text-small);
    line-height: 1.5rem;
    vertical-align: bottom;
  }

  tbody tr:last-child > * {
    border-bottom: 0;
  }

  tbody tr:hover > * {
    background: var(--page);
  }

  .dense {
    font-size: 0.8125rem;
  }

  .dense :is(th, td) {
    padding-inline: 0.35rem;
  }

  .dense thead th {
    font-size: var(--text-tiny);
  }

  /* The button reaches into the gap between the columns, so that many of them fit. */
  .dense th:not(:last-child) .sort {
    margin-inline-end: -0.7rem;
    text-align: start;
  }

  .crossed tr > :not(:first-child) {
    padding: var(--space-1);
    text-align: center;
  }

  .crossed th :global(bdi) {
    display: inline-block;
    width: max-content;
    max-width: min(9rem, 32vw);
    overflow-wrap: anywhere;
    white-space: normal;
  }

  .sort {
    margin-inline-end: calc(-1 * var(--space-1));
    text-align: center;
  }

  .sort button {
    width: 1.5rem;
    height: 1.5rem;
  }

  .sort button::after {
    padding-inline: var(--space-1);
    content: attr(data-arrow);
  }

  .active {
    color: var(--accent);
    font-weight: 700;
  }

  .more {
    margin-inline-end: auto;
    padding-block: var(--space-1);
  }

  @media (max-width: 40rem) {
    table {
      font-size: var(--text-small);
    }

    thead th {
      font-size: var(--text-tiny);
    }

    /* An arrow stays beside its label. */
    thead th:not(:has(.sort)) {
      white-space: normal;
    }
  }

  @media screen and (width > 40rem) {
    .bar {
      display: inline-block;
      width: clamp(3rem, 11vw, 9rem);
      height: 0.4rem;
      border-radius: 1rem;
      background: linear-gradient(to right, var(--accent) calc(var(--part) * 100%), var(--line) 0);
      vertical-align: 0.1rem;
    }

    .beside-bar {
      display: inline-block;
      min-width: 3.5rem;
    }
  }
</style>
