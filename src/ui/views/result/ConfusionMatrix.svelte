<script lang="ts">
  import { buildMatrix, MAX_MATRIX_TAGS } from '../../../engine/analysis/matrix.ts';
  import {
    BESIDE,
    matrixPicture,
    matrixTable,
    matrixTitle,
    type ShownMatrix,
  } from '../../../engine/export/matrix-picture.ts';
  import { integer, roughPercent } from '../../../engine/primitives/numbers.ts';
  import SaveImage from '../../widgets/SaveImage.svelte';
  import SaveTable from '../../widgets/SaveTable.svelte';
  import Scroller from '../../widgets/Scroller.svelte';
  import { labelText } from '../../wording.ts';

  interface Props extends ShownMatrix {
    onopen: (gold: string | null, system: string | null) => void;
    /** Hears which cell the pointer or the focus is on. */
    onpoint?: (gold: string | null, system: string | null) => void;
  }

  let { onopen, onpoint, ...shown }: Props = $props();
  const { title, cells, mode, perTag, axes, none } = $derived(shown);
  const nameOf = (label: string | null): string => labelText(label ?? none ?? null);
  const beside = $derived(perTag ? BESIDE : []);
  const cellName = (gold: string | null, system: string | null): string =>
    `${axes?.[0] ?? 'Gold'} ${nameOf(gold)}, ${axes?.[1] ?? 'system'} ${nameOf(system)}`;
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
        <th scope="colgroup" colspan={labels.length} class="axis muted small">{axes?.[1] ?? 'System'} →</th>
        {#if perTag}<td colspan="4"></td>{/if}
      </tr>
      <tr>
        <th scope="col" class="axis muted small corner ellipsis held-in-view">{axes?.[0] ?? 'Gold'} ↓</th>
        {#each labels as label, i (i)}
          <th scope="col" class={['upright', { 'none muted': label === null }]}>
            <bdi class="ellipsis">{nameOf(label)}</bdi>
          </th>
        {/each}
        {#each beside as { label } (label)}<th scope="col" class="score">{label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each labels as gold, r (r)}
        {const score = $derived(gold === null ? null : perTag?.[gold])}
        <tr>
          <th scope="row" class={['held-in-view ellipsis', { 'none muted': gold === null }]}>
            <bdi>{nameOf(gold)}</bdi>
          </th>
          {#each matrix.cells[r] as { count, value, heat }, c (c)}
            {const text = $derived(mode === 'counts' ? integer(count) : roughPercent(value))}
            <td class={['cell', r === c ? 'diagonal' : 'heat']} style:--part={heat}>
              <button
                tabindex={r === row && c === column ? 0 : -1}
                aria-label="{cellName(gold, labels[c])}: {text}"
                title="{cellName(gold, labels[c])}: {integer(count)}"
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
          {#each beside as { label, text } (label)}<td class="score">{score ? text(score) : ''}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>
{#if matrix.hiddenTags > 0}
  <p class="note">
    The {MAX_MATRIX_TAGS} commonest tags are shown. The other {integer(matrix.hiddenTags)} are listed below.
  </p>
{/if}
<div class="row saving">
  <SaveImage title={matrixTitle(shown)} draw={() => matrixPicture(shown)} />
  <SaveTable of={title} table={() => matrixTable(shown)} />
</div>

<style>
  table {
    margin-inline: auto;
    font-size: var(--text-tiny);
    print-color-adjust: exact;
  }

  th {
    font-weight: 500;
    white-space: nowrap;
  }

  .axis {
    text-align: start;
  }

  tbody th,
  .corner {
    max-width: min(14rem, 35vw);
    padding-inline-end: var(--space-2);
    text-align: end;
  }

  thead th {
    padding-bottom: var(--space-1);
    vertical-align: bottom;
  }

  .upright bdi {
    display: inline-block;
    max-height: 12rem;
    rotate: 180deg;
    vertical-align: bottom;
    writing-mode: vertical-rl;
  }

  .none {
    font-style: italic;
  }

  .cell {
    padding: 0;
    border: 1px solid var(--line);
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
