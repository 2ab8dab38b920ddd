import { layersOf } from '../corpus/layers.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { definitionOf, type Metric } from '../scoring/metrics/metrics.ts';
import { labelsOf, type TagLayer } from '../scoring/metrics/tag-rows.ts';
import { goldItems, OUTCOME, type GoldItems } from './gold-items.ts';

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

function groupingLayer({ gold }: Evaluation, metric: Metric): TagLayer | null {
  const { unit, needs } = definitionOf(metric);
  if (unit === 'sentences') return null;
  const preferred = needs.includes('xpos')
    ? 'xpos'
    : needs.includes('head') || unit === 'edges'
      ? 'deprel'
      : 'upos';
  const annotated = layersOf(gold);
  return ([preferred, 'upos', 'xpos'] as const).find((layer) => annotated[layer]) ?? null;
}

/** Null if a clean-up dropped gold tokens for only one system, so that the items no longer pair up. */
export function pairedOutcomes(pair: Record<Side, Evaluation>, metric: Metric): PairedOutcomes | null {
  const items = { a: goldItems(pair.a, metric), b: goldItems(pair.b, metric) };
  const { first, firstWord } = items.a;
  if (first.length !== items.b.first.length || first.some((item, i) => item !== items.b.first[i]))
    return null;
  const layer = groupingLayer(pair.a, metric);
  const labels = layer && labelsOf(pair.a, layer);
  return {
    items,
    layer,
    tagOf: (item) => labels && firstWord && labels.names[labels.gold.at(firstWord(item))],
  };
}

/** Who got an item right; null if the metric does not count it. */
export function winnerOf({ items }: PairedOutcomes, item: number): Exclude<keyof Tally, 'gold'> | null {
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
