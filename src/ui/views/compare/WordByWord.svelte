<script lang="ts">
  import type { HeadToHead, Right, Tally } from '../../../engine/analysis/across-systems.ts';
  import { classScore, type Standing } from '../../../engine/experiment/ranking.ts';
  import { signedCount, signedScore } from '../../../engine/experiment/verdict.ts';
  import { integer, percent } from '../../../engine/primitives/numbers.ts';
  import { type Metric, metricNamed } from '../../../engine/scoring/metrics/metric.ts';
  import { isEnhanced } from '../../../engine/scoring/metrics/item-metrics.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { numberColumn, type TableColumn } from '../../widgets/table-column.ts';
  import { labelText, itemsName } from '../../wording.ts';

  interface Props {
    headToHead: HeadToHead;
    metric: Metric;
    a: Standing;
    b: Standing;
    onshow: (right: Right, tag?: string) => void;
  }

  let { headToHead, metric, a, b, onshow }: Props = $props();

  const { total, layer, byTag: rows } = $derived(headToHead);
  const { basis } = $derived(metricNamed(metric.name));
  const heading = $derived(layer === 'deprel' ? 'Relation' : 'Tag');
  const sides = $derived([
    ['first', 'A', a.system],
    ['others', 'B', b.system],
  ] as const);
  const netOf = ({ first, others }: Tally): number => first - others;

  const only = ([right, side]: (typeof sides)[number]): TableColumn<Tally> => ({
    ...numberColumn(`Only ${side} right`, (row: Tally) => row[right]),
    open: (row) => row[right] > 0 && (() => onshow(right, row.tag)),
  });

  function tagScores(): TableColumn<Tally>[] {
    const scoreOf = ({ system }: Standing, { tag }: Tally): number =>
      classScore(system, metricNamed(`${basis}-macro`), tag);
    const lead = (row: Tally): number => scoreOf(a, row) - scoreOf(b, row);
    return [
      numberColumn('F1 of A', (row) => scoreOf(a, row), percent),
      numberColumn('F1 of B', (row) => scoreOf(b, row), percent),
      numberColumn('Difference', lead, (value) => signedScore(metric, value)),
    ];
  }
</script>

{#snippet net(row: Tally)}
  <span class="lane" style:--end="{50 + (50 * netOf(row)) / (Math.abs(netOf(rows[0])) || 1)}%"></span>
  <span class="net">{signedCount(netOf(row))}</span>
{/snippet}

{#if sides.some(([, , { runs }]) => runs.length > 1)}
  <p class="small">
    <strong>These counts are of a vote, not of the mean above.</strong> A system is right here where more than half
    of its runs are. A vote can do better or worse than its runs do on average, so the counts may favour the other
    system.
  </p>
{/if}
<div class="columns">
  {#each sides as [right, side, { name, runs }] (side)}
    <button class="only button" disabled={total[right] === 0} onclick={() => onshow(right)}>
      <strong class="bold">{integer(total[right])}</strong>
      <span class="small grow">
        right only in {side}, <bdi>{name}</bdi>{runs.length > 1
          ? `, by a vote of its ${runs.length} runs`
          : ''}
      </span>
      <Icon name="search" />
    </button>
  {/each}
</div>
<p class="note">
  Of {integer(total.gold)} gold {itemsName(basis)}, both systems have
  <button class="link" onclick={() => onshow('all')}>{integer(total.all)} right</button>
  and both have
  <button class="link" onclick={() => onshow('none')}>{integer(total.none)} wrong</button>.
  {#if basis !== metric.name}Right and wrong are as in {basis}.{/if}
  {#if isEnhanced(basis)}A word is right when all its enhanced edges are.{/if}
</p>

{#if rows.length > 0}
  <div>
    <h3>Gains and losses by gold {heading.toLowerCase()}</h3>
    <p class="note">
      Net is how many more {itemsName(basis)} A has right than B, largest changes first. A count opens its sentences.
    </p>
  </div>
  <DataTable
    caption="Gains and losses"
    {rows}
    limit={20}
    columns={[
      { label: heading, text: ({ tag }) => labelText(tag), sort: ({ tag }) => tag },
      { label: 'In gold', text: ({ gold }) => integer(gold), sort: ({ gold }) => gold },
      ...sides.map(only),
      { label: 'Net', cell: net, text: (row) => signedCount(netOf(row)), sort: netOf, strong: true },
      ...(basis === 'UPOS' || basis === 'XPOS' ? tagScores() : []),
    ]}
  />
{/if}

<style>
  .only {
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    font-weight: 400;
  }

  .only strong {
    font-size: var(--text-title);
  }

  @media (width > 40rem) {
    .lane {
      display: inline-block;
      width: clamp(4rem, 12vw, 10rem);
      height: 1rem;
      /* The axis, a gain from it to the right, and a loss from it to the left. */
      background:
        linear-gradient(var(--line-strong) 0 0) center / 1px 100% no-repeat,
        linear-gradient(to right, transparent 50%, var(--accent) 0 var(--end), transparent 0) 0 / 100% 50%
          no-repeat,
        linear-gradient(to right, transparent var(--end), var(--wrong) 0 50%, transparent 0) 0 / 100% 50%
          no-repeat;
      vertical-align: middle;
    }

    .net {
      display: inline-block;
      min-width: 3.5rem;
    }
  }
</style>
