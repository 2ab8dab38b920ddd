<script lang="ts">
  import { firstOutput, outputsOf } from '../../../engine/experiment/experiment.ts';
  import type { OutputScores, RankedSystem, Ranking } from '../../../engine/experiment/rank-systems.ts';
  import {
    differenceText,
    MARKS,
    type RankingColumn,
    wordsFor,
  } from '../../../engine/experiment/ranking-columns.ts';
  import { pText, signedInterval } from '../../../engine/experiment/verdict.ts';
  import { percent } from '../../../engine/primitives/numbers.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import type { TableOrder } from '../../widgets/table-column.ts';
  import { tableColumns } from './ranking-table.ts';

  interface Props {
    ranking: Ranking;
    columns: RankingColumn[];
    scores: OutputScores;
    baseline: RankedSystem | undefined;
    order: TableOrder;
    /** Rows then stay in the order of loading, so that none moves from under the pointer. */
    isFilling: boolean;
    /** `dataset` is null for an average. */
    onopen: (row: RankedSystem, dataset: number | null) => void;
  }

  let { ranking, columns, scores, baseline, order = $bindable(), isFilling, onopen }: Props = $props();

  const shown = $derived(
    tableColumns(ranking, columns, () => score).with(0, { ...tableColumns(ranking, [])[0], cell: system }),
  );
</script>

{#snippet system(row: RankedSystem)}
  <span class="name">
    <bdi>{row.name}</bdi>{#if row === baseline}&nbsp;<span class="badge">baseline</span>{/if}
  </span>
{/snippet}

{#snippet score(row: RankedSystem, label: string)}
  {const column = $derived(columns.find((each) => each.label === label) as RankingColumn)}
  {const [found, test, words] = $derived([
    column.scoreOf(row),
    column.testOf(row),
    wordsFor(row, column),
  ] as const)}
  {const outputs = $derived(outputsOf(row, column.dataset))}
  {#if outputs.some((index) => scores[index] === undefined)}
    <span class="words" aria-hidden="true">…</span><span class="visually-hidden">not scored yet</span>
  {:else if outputs.length === 0 && words}
    <span class="words">{words}</span>
  {:else}
    <button
      class={['opens', { words, best: column.isBest(row) }]}
      disabled={outputs.length === 0}
      onclick={() => onopen(row, column.dataset)}
    >
      {#if words || !found}{words}{:else}{percent(found.mean)}{#if found.sd !== null}<span class="sd">
            &nbsp;± {percent(found.sd)}
          </span>{/if}{found.marks.map((mark) => MARKS[mark].sign).join('')}{#if column.isBest(row)}<span
            class="visually-hidden"
          >
            , best
          </span>{/if}{/if}
    </button>
    {#if test && !words}
      <span
        class={['test', { significant: test.significant }]}
        title="95% interval {signedInterval(test.interval)}. p over sentences {pText(
          test.pSentences,
        )} ({test.test}), over runs {test.pRuns === null
          ? 'not tested'
          : pText(test.pRuns)}, after Holm’s correction {pText(test.pHolm)}."
      >
        {differenceText(test)}{#if column.isMain}<br />p {pText(test.pHolm)}{/if}
      </span>
    {/if}
  {/if}
{/snippet}

<DataTable
  caption="Ranking"
  columns={shown}
  rows={isFilling ? ranking.rows.toSorted((a, b) => firstOutput(a) - firstOutput(b)) : ranking.rows}
  keyOf={({ name }) => name}
  limit={50}
  bind:order
  dense
  savedRows={null}
/>

<style>
  .name {
    display: block;
    width: max-content;
    max-width: min(15rem, 34vw);
    overflow-wrap: anywhere;
  }
  button {
    margin-inline-end: -0.2rem;
    padding: 0.15rem 0.2rem;
    border-radius: var(--radius-small);
  }
  .best {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 700;
  }
  .words,
  .sd,
  .test {
    color: var(--muted);
    font-size: var(--text-tiny);
    font-weight: 400;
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
