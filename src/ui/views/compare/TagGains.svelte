<script lang="ts">
  import type { Side, TagTally } from '../../../engine/experiment/head-to-head.ts';
  import { tagF1s } from '../../../engine/experiment/ranking.ts';
  import { signedCount, signedPoints } from '../../../engine/experiment/verdict.ts';
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import type { ComparisonAnswer } from '../../../state/evaluate/comparison.svelte.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import type { TableColumn } from '../../widgets/table-column.ts';
  import { labelText } from '../../wording.ts';
  import { itemsName } from './wording.ts';

  let { answer, onshow }: { answer: ComparisonAnswer; onshow: (winner: Side, tag: string) => void } =
    $props();

  const LIMIT = 20;

  const { metric, headToHead } = $derived(answer);
  const heading = $derived(headToHead?.layer === 'deprel' ? 'Relation' : 'Tag');
  const rows = $derived(headToHead?.byTag ?? []);

  function only(side: Side): TableColumn<TagTally> {
    return {
      label: `Only ${side.toUpperCase()} right`,
      text: (row) => integer(row[side]),
      sort: (row) => row[side],
      open: (row) => row[side] > 0 && (() => onshow(side, row.tag)),
    };
  }

  function f1(
    label: string,
    field: Side | 'difference',
    format: (value: number) => string,
  ): TableColumn<TagTally> {
    const value = ({ tag }: TagTally): number =>
      tagF1s(answer.a.report, answer.b.report, metric === 'XPOS' ? 'xpos' : 'upos', tag)[field];
    return { label, text: (row) => format(value(row)), sort: value };
  }
</script>

{#snippet net({ net }: TagTally)}
  <span class="lane" style:--net={net} style:--largest={Math.abs(rows[0].net) || 1}>
    <span class={{ loss: net < 0 }}></span>
  </span>
  <span class="net">{signedCount(net)}</span>
{/snippet}

{#if rows.length > 0}
  <div>
    <h3>Gains and losses by gold {heading.toLowerCase()}</h3>
    <p class="note">
      Net is how many more {itemsName(metric)} A has right than B, largest changes first. A count opens its sentences.
    </p>
  </div>
  <DataTable
    caption="Gains and losses"
    {rows}
    limit={LIMIT}
    columns={[
      { label: heading, text: ({ tag }) => labelText(tag), sort: ({ tag }) => tag },
      { label: 'In gold', text: ({ gold }) => integer(gold), sort: ({ gold }) => gold },
      only('a'),
      only('b'),
      { label: 'Net', cell: net, text: (row) => signedCount(row.net), sort: (row) => row.net, strong: true },
      ...(metric === 'UPOS' || metric === 'XPOS'
        ? [
            f1('F1 of A', 'a', percent),
            f1('F1 of B', 'b', percent),
            f1('Difference', 'difference', signedPoints),
          ]
        : []),
    ]}
  />
{/if}

<style>
  .lane {
    position: relative;
    display: inline-block;
    width: clamp(4rem, 12vw, 10rem);
    height: 1rem;
    background: linear-gradient(var(--line-strong) 0 0) center / 1px 100% no-repeat;
    vertical-align: middle;
  }

  .lane span {
    position: absolute;
    left: 50%;
    width: calc(50% * var(--net) / var(--largest));
    background: var(--accent);
    inset-block: 0.25rem;
  }

  .lane .loss {
    right: 50%;
    left: auto;
    width: calc(-50% * var(--net) / var(--largest));
    background: var(--wrong);
  }

  .net {
    display: inline-block;
    min-width: 3.5rem;
  }

  @media (max-width: 40rem) {
    .lane {
      display: none;
    }

    .net {
      min-width: 0;
    }
  }
</style>
