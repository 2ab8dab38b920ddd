<!-- @component A table of scores: an experiment's, a leaderboard, or the values behind one row. -->
<script lang="ts" module>
  import type { Snippet } from 'svelte';
  import { SIGNIFICANCE } from '../../../engine/experiment/bootstrap.ts';
  import { isRankable } from '../../../engine/experiment/ranking.ts';
  import {
    bestCells,
    differenceText,
    NOT_SCORED,
    type ScoreColumn,
    type ScoreRow,
    type ScoreTable,
    signsOf,
  } from '../../../engine/experiment/score-table.ts';
  import { pText, signedInterval } from '../../../engine/experiment/verdict.ts';
  import { HEAT_NOTE, heatOf, scoreHeatMap } from '../../../engine/export/score-heat.ts';
  import { sortKey } from '../../../engine/primitives/file-names.ts';
  import { integer } from '../../../engine/primitives/numbers.ts';
  import { formatScore, leadOf } from '../../../engine/scoring/metrics/metric.ts';
  import { GLOSSARY, type TermName } from '../../../lessons/glossary.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import Explained from '../../widgets/Explained.svelte';
  import SaveImage from '../../widgets/SaveImage.svelte';
  import { sortedRows, type TableColumn, type TableOrder } from '../../widgets/table-column.ts';

  /** The names, then each column. A falling order puts the best first, and unranked scores after ranked ones. */
  function sortable({ heading, columns }: ScoreTable): TableColumn<ScoreRow>[] {
    return [
      { label: heading, sort: ({ name }) => sortKey(name.toLowerCase()) },
      ...columns.map(({ label, metric }, c): TableColumn<ScoreRow> => ({
        label,
        sort({ cells }) {
          const { score } = cells[c];
          return score ? leadOf(metric, score.mean) + (isRankable(score) ? 1e3 : 0) : -1e6;
        },
      })),
    ];
  }

  /** The table as it is sorted on screen. */
  export function inOrder(table: ScoreTable, order: TableOrder): ScoreTable {
    return { ...table, rows: [...sortedRows(table.rows, sortable(table), order)] };
  }
</script>

<script lang="ts">
  interface Props {
    caption: string;
    table: ScoreTable;
    /** False where the rows are no rivals. */
    isRanked?: boolean;
    /** For one metric on several data sets. */
    isHeatMap?: boolean;
    order?: TableOrder;
    /** In place of a row's plain name. */
    name?: Snippet<[ScoreRow]>;
    opener?: (row: ScoreRow, column: ScoreColumn) => (() => void) | undefined;
  }

  let {
    caption,
    table,
    isRanked = true,
    isHeatMap = false,
    order = $bindable(null),
    name,
    opener,
  }: Props = $props();

  const { rows, columns } = $derived(table);
  const best = $derived(isRanked ? bestCells(table) : new Set());
  const heat = $derived(isHeatMap ? heatOf(table) : null);
  const notes = $derived(isHeatMap && table.notes.length > 0 ? [HEAT_NOTE, ...table.notes] : table.notes);
  const sorts = $derived(isRanked ? sortable(table).map(({ sort }) => sort) : []);
  const main = $derived(columns.findIndex(({ isMain }) => isMain));

  function scoreColumns({ label, metric, isMain }: ScoreColumn, c: number): TableColumn<ScoreRow>[] {
    const bounds = ({ cells }: ScoreRow): string =>
      cells[c].interval?.map((end) => formatScore(metric, end)).join('–') ?? '';
    const term = label === metric.name && label in GLOSSARY ? (label as TermName) : undefined;
    return [
      { label, term, strong: isMain, cell: score, sort: sorts[c + 1] },
      ...(rows.some(bounds) ? [{ label: '95% interval', text: bounds, faint: true }] : []),
    ];
  }

  const shown: TableColumn<ScoreRow>[] = $derived([
    { label: table.heading, cell: rowName, sort: sorts[0] },
    ...(isRanked ? [{ label: 'Rank', faint: true, cell: rank }] : []),
    ...(isRanked && rows.some(({ runs }) => runs > 1)
      ? [{ label: 'Runs', faint: true, text: ({ runs }: ScoreRow) => String(runs) }]
      : []),
    ...columns.flatMap(scoreColumns),
    ...Object.keys(rows[0]?.facts ?? {})
      .filter((key) => rows.some(({ facts }) => facts?.[key]))
      .map((key): TableColumn<ScoreRow> => ({
        label: `${key} tokens/s`,
        text: ({ facts }) => (facts?.[key] ? integer(Math.round(facts[key])) : '–'),
        sort: ({ facts }) => facts?.[key] ?? 0,
      })),
  ]);
</script>

{#snippet rowName(row: ScoreRow)}
  <span class="name wraps">
    {#if name}{@render name(row)}{:else}<bdi>{row.name}</bdi>{/if}
  </span>
{/snippet}

{#snippet rank(row: ScoreRow)}
  {const p = $derived(row.cells[main]?.p ?? 0)}
  {#if p >= SIGNIFICANCE}<span title="Not significantly below the row above (p = {pText(p)})">
      ≈
    </span>{/if}{row.rank ?? '–'}
{/snippet}

{#snippet score(row: ScoreRow, label: string)}
  {const column = $derived(columns.find((each) => each.label === label) as ScoreColumn)}
  {const cell = $derived(row.cells[columns.indexOf(column)])}
  {const { score: found, words, reason, test } = $derived(cell)}
  {const onclick = $derived(opener?.(row, column))}
  {#if words === NOT_SCORED}
    <span class="tiny" aria-hidden="true">…</span><span class="visually-hidden">not scored yet</span>
  {:else if words && reason}
    <Explained text={words}>{reason}</Explained>
  {:else}
    <svelte:element
      this={onclick ? 'button' : 'span'}
      class={[
        'value',
        {
          opens: onclick,
          tiny: words,
          'best accented': best.has(cell),
          heat: heat && column.dataset !== null,
        },
      ]}
      style:--part={heat?.get(cell)}
      {...{ onclick }}
    >
      {#if found}{formatScore(column.metric, found.mean)}{#if found.sd !== null}<span class="tiny">
            &nbsp;± {formatScore(column.metric, found.sd)}
          </span>{/if}{signsOf(found.marks)}{#if best.has(cell)}<span class="visually-hidden">
            , best
          </span>{/if}{:else}{words ?? '–'}{/if}
    </svelte:element>
    {#if test}
      <span
        class={['test tiny', { significant: test.significant }]}
        title="95% interval {signedInterval(column.metric, test.interval)}. p over sentences {pText(
          test.pSentences,
        )} ({test.test}), over runs {test.pRuns === null
          ? 'not tested'
          : pText(test.pRuns)}, after Holm’s correction {pText(test.pHolm)}."
      >
        {differenceText(column.metric, test)}{#if column.isMain}<br />p {pText(test.pHolm)}{/if}
      </span>
    {/if}
  {/if}
{/snippet}

<DataTable
  {caption}
  columns={shown}
  {rows}
  keyOf={({ id }) => id}
  limit={50}
  bind:order
  dense
  muted={({ cells: { [main]: cell } }) => isRanked && !!cell?.score && !isRankable(cell.score)}
  savedRows={null}
>
  {#snippet actions()}{#if isHeatMap}<SaveImage
        title={table.title}
        draw={() => scoreHeatMap(inOrder(table, order))}
      />{/if}{/snippet}
</DataTable>
{#if notes.length > 0}
  <div>
    {#each notes as note (note)}<p class="note">{note}</p>{/each}
  </div>
{/if}

<style>
  .name {
    display: block;
    width: max-content;
    max-width: min(15rem, 34vw);
    /* As tall as a score, so that no row grows when its scores arrive. */
    padding-block: 0.15rem;
  }
  .value {
    margin-inline-end: -0.2rem;
    padding: 0.15rem 0.2rem;
    border-radius: var(--radius-small);
  }
  .best {
    font-weight: 700;
  }
  .heat {
    display: block;
    width: calc(100% + 0.6rem);
    margin: -0.3rem;
    padding: 0.4rem 0.5rem;
    border-radius: 0;
    color: var(--text);
    text-align: end;
  }
  .heat + .test {
    margin-top: 0.4rem;
  }
  .test {
    display: block;
    line-height: 1.25;
  }
  .significant {
    color: inherit;
    font-weight: 650;
  }
</style>
