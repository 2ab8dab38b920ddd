<script lang="ts">
  import { layOutArcs } from '../../../engine/analysis/arcs.ts';
  import type { ColumnDetail } from '../../../engine/analysis/sentence-detail.ts';
  import type { Role } from '../../../engine/problems/notice.ts';

  interface Props {
    columns: ColumnDetail[];
    role: Role;
    /** The grid row to draw in. Word i has the grid's tracks 2i + 2 and 2i + 3, so line 2i + 3 is its middle. */
    row: number;
  }

  let { columns, role, row }: Props = $props();
</script>

{#each layOutArcs(columns, role) as arc (arc.dependent)}
  {const upright = $derived(arc.from === arc.to)}
  <div
    class={['arc', role, { upright, backward: arc.dependent === arc.from, wrong: arc.wrongHead }]}
    style:grid-row={row}
    style:grid-column="{2 * arc.from + 3} / {2 * arc.to + 3 + +upright}"
    style:--level={arc.level}
    aria-hidden="true"
  >
    <bdi class={['muted nowrap', { wrong: arc.wrongLabel }]}>{arc.label}</bdi>
  </div>
{/each}

<style>
  .arc {
    --ink: var(--line-strong);
    --bend: 0.7rem;
    position: relative;
    height: calc(var(--level) * 1.15rem + 0.3rem);
    border: 1.5px solid var(--ink);
    /* An arc leaves its head a little off centre, clear of the arrow that arrives there. */
    margin-inline: 5px -0.75px;
  }

  .backward {
    margin-inline: -0.75px 5px;
  }

  .arc.wrong {
    --ink: var(--wrong);
    border-style: dashed;
  }

  .arc.gold {
    align-self: end;
    margin-top: 0.6rem;
    border-bottom: 0;
    border-radius: var(--bend) var(--bend) 0 0;
  }

  .arc.system {
    align-self: start;
    margin-bottom: 0.6rem;
    border-top: 0;
    border-radius: 0 0 var(--bend) var(--bend);
  }

  .arc.upright {
    width: 0;
    border-block-width: 0;
    border-inline-end-width: 0;
    border-radius: 0;
  }

  .arc::after {
    position: absolute;
    border: 3.5px solid transparent;
    content: '';
    inset-inline-end: -4px;
  }

  .backward::after {
    inset-inline: -4px auto;
  }

  .gold::after {
    bottom: -1px;
    border-top: 6px solid var(--ink);
    border-bottom: 0;
  }

  .system::after {
    top: -1px;
    border-top: 0;
    border-bottom: 6px solid var(--ink);
  }

  bdi {
    position: absolute;
    z-index: 1;
    left: 50%;
    padding-inline: 0.2rem;
    border-radius: 0.25rem;
    background: var(--surface);
    font-size: 0.6875rem;
    line-height: 1.25;
  }

  .gold bdi {
    top: 0;
    translate: -50% -58%;
  }

  .system bdi {
    bottom: 0;
    translate: -50% 52%;
  }

  bdi.wrong {
    background: var(--wrong-soft);
    color: var(--wrong);
    font-weight: 700;
  }
</style>
