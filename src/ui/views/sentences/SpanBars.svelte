<!-- @component One file's spans, each a bar along its words in the grid of `AlignedWords`. -->
<script lang="ts">
  import type { ColumnDetail } from '../../../engine/analysis/sentence-detail.ts';
  import { groupBy } from '../../../engine/primitives/group-by.ts';
  import type { Role } from '../../../engine/problems/notice.ts';

  interface Props {
    columns: ColumnDetail[];
    role: Role;
    row: number;
    /** Leaves out which spans are wrong. */
    plain?: boolean;
  }

  let { columns, role, row, plain = false }: Props = $props();

  const words = $derived(
    columns.flatMap(({ [role]: word }, index) =>
      word?.span ? { ...word.span, form: word.form, index } : [],
    ),
  );
</script>

{#each groupBy(words, ({ from }) => from) as span (span[0].from)}
  {const { type, index, isCorrect } = $derived(span[0])}
  {const wrong = $derived(!plain && !isCorrect)}
  <div
    class={['span tiny nowrap', role, { wrong }]}
    style:grid-row={row}
    style:grid-column="{2 * index + 2} / {2 * span[span.length - 1].index + 4}"
  >
    <span class="visually-hidden">{role} span {span.map(({ form }) => form).join(' ')}:</span>
    <bdi>{type}</bdi>
    {#if wrong}<span class="visually-hidden">(differs)</span>{/if}
  </div>
{/each}

<style>
  .span {
    position: relative;
    margin-inline: 2px;
    padding-inline: var(--space-1);
    border: solid var(--accent);
    border-width: 0 1px 2px;
    border-radius: 0 0 var(--radius-small) var(--radius-small);
    color: var(--accent);
    font-weight: 600;
    text-align: center;
  }

  .gold {
    border-width: 2px 1px 0;
    border-radius: var(--radius-small) var(--radius-small) 0 0;
  }

  .wrong {
    border-color: var(--wrong);
    border-style: dashed;
    background: var(--wrong-soft);
    color: var(--wrong);
  }
</style>
