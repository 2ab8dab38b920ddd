import { groupingLayer, haveSameGold, itemTags } from '../analysis/across-systems.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import type { Metric } from '../scoring/metrics/metrics.ts';
import type { TagLayer } from '../scoring/metrics/tag-rows.ts';
import { goldItems, OUTCOME, type GoldItems } from '../analysis/gold-items.ts';

export const SIDES = ['a', 'b'] as const;
export type Side = (typeof SIDES)[number];

/** Gold items by who got them right: `a` is A alone and `b` is B alone. */
export type Tally = Record<Side | 'both' | 'neither' | 'gold', number>;

export interface TagTally extends Tally {
  tag: string;
  /** a − b */
  net: number;
}

export interface HeadToHead {
  total: Tally;
  /** The gold layer by which `byTag` is grouped. */
  layer: TagLayer | null;
  /** The largest gains and losses first. */
  byTag: TagTally[];
}

/** Two systems' outcomes on the same gold items. */
export interface PairedOutcomes {
  items: Record<Side, GoldItems>;
  layer: TagLayer | null;
  tagOf: (item: number) => string | null;
}

/** Null if a clean-up dropped gold tokens for only one system, so that the items no longer pair up. */
export function pairedOutcomes(pair: Record<Side, Evaluation>, metric: Metric): PairedOutcomes | null {
  if (!haveSameGold(pair.a, pair.b)) return null;
  const items = { a: goldItems(pair.a, metric), b: goldItems(pair.b, metric) };
  return { items, layer: groupingLayer(pair.a, metric), tagOf: itemTags(pair.a, metric, items.a) };
}

/** Who got an item right; null if the metric does not count it. */
function winnerOf({ items }: PairedOutcomes, item: number): Exclude<keyof Tally, 'gold'> | null {
  if (items.a.outcomes[item] === OUTCOME.notCounted) return null;
  const b = items.b.outcomes[item] === OUTCOME.right;
  if (items.a.outcomes[item] === OUTCOME.right) return b ? 'both' : 'a';
  return b ? 'b' : 'neither';
}

const emptyTally = (): Tally => ({ gold: 0, both: 0, a: 0, b: 0, neither: 0 });

export function headToHead(outcomes: PairedOutcomes): HeadToHead {
  const total = emptyTally();
  const tallies = new Map<string, Tally>();
  for (let item = 0; item < outcomes.items.a.outcomes.length; item++) {
    const winner = winnerOf(outcomes, item);
    if (!winner) continue;
    total.gold++;
    total[winner]++;
    const tag = outcomes.tagOf(item);
    if (tag === null) continue;
    let tally = tallies.get(tag);
    if (!tally) tallies.set(tag, (tally = emptyTally()));
    tally.gold++;
    tally[winner]++;
  }
  const byTag = Array.from(tallies, ([tag, tally]) => ({ ...tally, tag, net: tally.a - tally.b }));
  return {
    total,
    layer: outcomes.layer,
    byTag: byTag.sort((x, y) => Math.abs(y.net) - Math.abs(x.net) || y.gold - x.gold),
  };
}
