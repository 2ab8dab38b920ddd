<!-- @component One text as several files cut it, in rows that line up wherever they cut at the same place. -->
<script lang="ts" module>
  export const PIECES_NOTE =
    '␣ is a space. Orange: bytes. Red: unknown, and so lost. Each row starts with its count.';

  /** In a sentence wider than the window, starts at the word that the user came to see. */
  export function revealHit(grid: HTMLElement): void {
    const hit = grid.querySelector('.hit')?.getBoundingClientRect();
    const box = grid.parentElement?.getBoundingClientRect();
    if (hit && box && (hit.right > box.right || hit.left < box.left))
      grid.parentElement?.scrollBy((hit.left + hit.right - box.left - box.right) * 0.5, 0);
  }
</script>

<script lang="ts">
  import { gridLines, type ShownPiece } from '../../../engine/analysis/sentence-pieces.ts';
  import Scroller from '../../widgets/Scroller.svelte';

  interface Props {
    label: string;
    names: string[];
    rows: ShownPiece[][];
    rightToLeft: boolean;
    /** The first row is gold's. */
    hasGold?: boolean;
  }

  let { label, names, rows, rightToLeft, hasGold = false }: Props = $props();

  const lines = $derived(gridLines(rows));
  /** Where all is selected, shading would say nothing. */
  const isShaded = $derived(!rows[0].every(({ hit }) => hit));

  /** A mark that has lost its letter stands on a dotted circle. */
  const visible = ({ kind, text }: ShownPiece): string =>
    kind === 'bytes' ? text : text.replace(/\s/g, '␣').replace(/^(␣*)(?=\p{M})/u, '$1◌');
</script>

<Scroller {label} dir={rightToLeft ? 'rtl' : 'ltr'}>
  <div class="grid" {@attach revealHit}>
    {#each rows as row, r (r)}
      <div class="name held-in-view tiny row snug spread unbroken" style:grid-row={r + 1}>
        <bdi class="wraps">{names[r]}</bdi><span>{row.length}</span>
      </div>
      {#each row as piece, i (i)}
        <span
          class={['piece', piece.kind, { gold: hasGold && r === 0, hit: isShaded && piece.hit }]}
          style:grid-row={r + 1}
          style:grid-column="{(lines[r][i - 1] ?? 0) + 2} / {lines[r][i] + 2}"
          title={piece.label}
        >
          <bdi dir={piece.kind === 'bytes' ? 'ltr' : rightToLeft ? 'rtl' : 'auto'}>{visible(piece)}</bdi>
        </span>
      {/each}
    {/each}
  </div>
</Scroller>

<style>
  .grid {
    display: grid;
    width: max-content;
    grid-auto-columns: minmax(0.6rem, auto);
    row-gap: 3px;
    padding-block: var(--space-1);
  }

  .name {
    max-width: min(14rem, 34vw);
    grid-column: 1;
    margin-inline-end: var(--space-1);
    padding-inline-end: var(--space-1);
    box-shadow: 0 0 0 var(--space-1) var(--surface);
  }

  .name bdi {
    font-weight: 600;
  }

  .piece {
    align-content: center;
    margin-inline: 1px;
    padding-inline: 0.25rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.25rem;
    text-align: center;
    white-space: nowrap;
  }

  .gold {
    border-color: var(--sunken);
    background: var(--sunken);
    font-weight: 600;
  }

  .hit {
    border-color: var(--accent);
    background: var(--accent-soft);
    color: var(--accent);
  }

  .bytes,
  .unknown {
    margin-inline: 0;
    padding-inline: 1px;
    border-color: currentColor;
    background: var(--over-soft);
    color: var(--over);
    font-family: var(--font-code);
    font-size: var(--text-tiny);
  }

  .unknown {
    border-style: dashed;
    background: var(--wrong-soft);
    color: var(--wrong);
  }

  /* It may hide more text than the window holds. */
  .unknown bdi {
    position: sticky;
    inset-inline: 25%;
  }
</style>
