<script lang="ts">
  import { buildMatrix, MAX_MATRIX_TAGS, type MatrixMode } from '../../../engine/analysis/matrix.ts';
  import { integer, percent, roughPercent } from '../../../engine/primitives/numbers.ts';
  import type { Cell } from '../../../engine/scoring/metrics/confusion.ts';
  import type { TagScore } from '../../../engine/scoring/metrics/tag-scores.ts';
  import Scroller from '../../widgets/Scroller.svelte';
  import { labelText } from '../../wording.ts';
  import SaveMatrix from './SaveMatrix.svelte';

  interface Props {
    /** Of the saved image. */
    title: string;
    cells: readonly Cell[];
    mode: MatrixMode;
    perTag: Record<string, TagScore>;
    onopen: (gold: string | null, system: string | null) => void;
    /** Hears which cell the pointer or the focus is on. */
    onpoint?: (gold: string | null, system: string | null) => void;
  }

  let { title, cells, mode, perTag, onopen, onpoint }: Props = $props();
  let table = $state<HTMLTableElement>();
  let focused = $state.raw([0, 0]);

  const matrix = $derived(buildMatrix(cells, mode));
  const { labels } = $derived(matrix);
  const within = (index: number): number => Math.max(0, Math.min(labels.length - 1, index));
  const [row, column] = $derived(focused.map(within));

  function onkeydown(event: KeyboardEvent): void {
    const moves: Record<string, number[]> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [row, 0],
      End: [row, Infinity],
    };
    const to = moves[event.key]?.map(within);
    if (!to) return;
    event.preventDefault();
    table?.tBodies[0].rows[to[0]].querySelectorAll('button')[to[1]].focus();
  }
</script>

<Scroller label="Confusion matrix">
  <table bind:this={table}>
    <caption class="visually-hidden">Confusion matrix</caption>
    <thead>
      <tr>
        <td></td>
        <th scope="colgroup" colspan={labels.length} class="axis">System →</th>
        <td colspan="4"></td>
      </tr>
      <tr>
        <th scope="col" class="axis corner">Gold ↓</th>
        {#each labels as label, i (i)}
          <th scope="col" class={['upright', { none: label === null }]}><bdi>{labelText(label)}</bdi></th>
        {/each}
        {#each ['Precision', 'Recall', 'F1', 'Support'] as name (name)}<th scope="col" class="score">
            {name}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each labels as gold, r (r)}
        {const score = $derived(gold === null ? null : perTag[gold])}
        <tr>
          <th scope="row" class={{ none: gold === null }}><bdi>{labelText(gold)}</bdi></th>
          {#each matrix.cells[r] as { count, value, heat }, c (c)}
            {const text = $derived(mode === 'counts' ? integer(count) : roughPercent(value))}
            <td class={['cell', { diagonal: r === c }]} style:--amount="{100 * heat}%">
              <button
                tabindex={r === row && c === column ? 0 : -1}
                aria-label="Gold {labelText(gold)}, system {labelText(labels[c])}: {text}"
                title="Gold {labelText(gold)}, system {labelText(labels[c])}: {integer(count)}"
                aria-disabled={count === 0}
                onclick={() => count > 0 && onopen(gold, labels[c])}
                onfocus={() => {
                  focused = [r, c];
                  onpoint?.(gold, labels[c]);
                }}
                onpointerenter={() => onpoint?.(gold, labels[c])}
                {onkeydown}
              >
                {count > 0 ? text : ''}
              </button>
            </td>
          {/each}
          {#each score ? [percent(score.precision), percent(score.recall), percent(score.f1), integer(score.support)] : ['', '', '', ''] as text, i (i)}
            <td class="score">{text}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>
{#if matrix.hiddenTags > 0}
  <p class="note">
    The {MAX_MATRIX_TAGS} commonest tags are shown. The other {integer(matrix.hiddenTags)} are in the two tables
    below.
  </p>
{/if}
<SaveMatrix {title} {cells} {mode} {perTag} />

<style>
  table {
    margin-inline: auto;
    border-collapse: separate;
    border-spacing: 0;
    font-size: var(--text-tiny);
    print-color-adjust: exact;
  }

  th {
    font-weight: 500;
    white-space: nowrap;
  }

  .axis {
    color: var(--muted);
    font-size: var(--text-small);
    text-align: start;
  }

  tbody th,
  .corner {
    position: sticky;
    z-index: 1;
    left: 0;
    overflow: hidden;
    max-width: min(14rem, 35vw);
    padding-inline-end: var(--space-2);
    background: var(--surface);
    text-align: end;
    text-overflow: ellipsis;
  }

  thead th {
    padding-bottom: var(--space-1);
    vertical-align: bottom;
  }

  .upright bdi {
    display: inline-block;
    overflow: hidden;
    max-height: 12rem;
    rotate: 180deg;
    text-overflow: ellipsis;
    vertical-align: bottom;
    writing-mode: vertical-rl;
  }

  .none {
    color: var(--muted);
    font-style: italic;
  }

  .cell {
    padding: 0;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
    background: color-mix(in srgb, var(--heat) var(--amount), var(--surface));
  }

  tbody tr:first-child .cell {
    border-top-width: 1px;
  }

  th + .cell {
    border-left-width: 1px;
  }

  .diagonal {
    background: var(--sunken);
    font-weight: 700;
  }

  .cell button {
    display: block;
    width: 100%;
    min-width: 2.3rem;
    height: 1.8rem;
    padding-inline: 0.15rem;
    outline-offset: -2px;
    scroll-margin-inline: 6rem;
    text-align: center;
  }

  .cell button[aria-disabled='true'] {
    cursor: default;
  }

  .cell button[aria-disabled='false']:hover {
    outline: 2px solid var(--text);
  }

  .score {
    padding-inline-start: var(--space-3);
    color: var(--muted);
    text-align: end;
  }

  @media print {
    .cell button {
      min-width: 1.5rem;
    }
  }
</style>
