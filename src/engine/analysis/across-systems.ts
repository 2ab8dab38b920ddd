import { rangeHolding } from '../corpus/corpus.ts';
import { layersOf } from '../corpus/layers.ts';
import { groupBy, recordOf } from '../primitives/group-by.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { definitionOf, type ItemMetric } from '../scoring/metrics/item-metrics.ts';
import { labelsOf, type TagLayer } from '../scoring/metrics/tag-rows.ts';
import { Hits, withPartner } from './hits.ts';
import { firstItems, goldOutcomes, OUTCOME, wordsOfItems } from './metric-items.ts';

export function allSystems(evaluation: Evaluation): Evaluation[] {
  return [evaluation, ...(evaluation.others ?? [])];
}

/** The outputs by system, each with its runs. */
export function runsBySystem(evaluation: Evaluation): Evaluation[][] {
  return groupBy(allSystems(evaluation), (each) => each.runOf ?? each);
}

/** For each system. One with several runs has an item right if more than half of them do. */
function outcomesBySystem(evaluation: Evaluation, metric: ItemMetric): Uint8Array[] {
  return runsBySystem(evaluation).map((runs) => {
    const all = runs.map((run) => goldOutcomes(run, metric));
    const isRight = (item: number): boolean =>
      2 * all.filter((outcomes) => outcomes[item] === OUTCOME.right).length > all.length;
    const byMost = (own: number, item: number): number => (own === OUTCOME.notCounted ? own : +isRight(item));
    return all.length === 1 ? all[0] : all[0].map(byMost);
  });
}

/** False if a clean-up dropped gold tokens for only one of the two, so that their words no longer pair up. */
function haveSameGold({ gold: a }: Evaluation, { gold: b }: Evaluation): boolean {
  const [first, second] = [a.sentences.firstWord, b.sentences.firstWord];
  return (
    a.tokens.count === b.tokens.count &&
    first.length === second.length &&
    first.every((word, i) => word === second[i])
  );
}

/** The first system with the rest as its `others`. Throws if one of them cannot be set beside it. */
export function together([first, ...others]: Evaluation[], names: readonly string[]): Evaluation {
  const odd = others.findIndex((each) => !haveSameGold(first, each));
  if (odd < 0) return { ...first, others };
  throw new Error(
    `${names[0]} and ${names[odd + 1]} cannot be compared word by word, because gold had to be cleaned or read otherwise for one of them. Leave one out.`,
  );
}

/** The gold layer by which a metric's gains and losses are told apart. */
function groupingLayer({ gold }: Evaluation, metric: ItemMetric): TagLayer | null {
  const { unit, needs } = definitionOf(metric);
  if (unit === 'sentences' || unit === 'spans') return null;
  const preferred = needs.includes('xpos')
    ? 'xpos'
    : needs.includes('head') || unit === 'edges'
      ? 'deprel'
      : 'upos';
  const annotated = layersOf(gold);
  return ([preferred, 'upos', 'xpos'] as const).find((layer) => annotated[layer]) ?? null;
}

/** Gives the gold tag of an item, in that layer. */
function itemTags(evaluation: Evaluation, metric: ItemMetric): (item: number) => string | null {
  const layer = groupingLayer(evaluation, metric);
  const labels = layer && labelsOf(evaluation, layer);
  return (item) => labels && labels.names[labels.gold.at(wordsOfItems(evaluation, metric, item).goldFrom)];
}

/** Who has a gold item right: every system, none, the first alone, or all but the first. */
const RIGHTS = ['all', 'none', 'first', 'others'] as const;
export type Right = (typeof RIGHTS)[number];

function isRightFor(right: Right, systems: readonly Uint8Array[], item: number, first = 0): boolean {
  return systems.every((outcomes, i) => {
    const isWanted = right === 'all' || right === (i === first ? 'first' : 'others');
    return outcomes[item] === (isWanted ? OUTCOME.right : OUTCOME.wrong);
  });
}

/** Gold items by who has them right. */
export interface Tally extends Record<Right | 'gold', number> {
  tag: string;
}

const countedItems = ([outcomes]: Uint8Array[]): number[] =>
  [...outcomes.keys()].filter((item) => outcomes[item] !== OUTCOME.notCounted);

function tallyOf(systems: Uint8Array[], items: number[], tag = '', first = 0): Tally {
  const count = (right: Right): number => items.filter((i) => isRightFor(right, systems, i, first)).length;
  return { tag, gold: items.length, ...recordOf(RIGHTS, count) };
}

/** `alone` has a tally for each system, in which that system is the first. */
export function sharedOutcomes(evaluation: Evaluation, metric: ItemMetric): Tally & { alone: Tally[] } {
  const systems = outcomesBySystem(evaluation, metric);
  const items = countedItems(systems);
  const alone = systems.map((_, first) => tallyOf(systems, items, '', first));
  return { ...alone[0], alone };
}

export interface HeadToHead {
  total: Tally;
  /** The gold layer by which `byTag` is grouped. */
  layer: TagLayer | null;
  /** The largest gains and losses first. */
  byTag: Tally[];
}

export function headToHead(evaluation: Evaluation, metric: ItemMetric): HeadToHead {
  const systems = outcomesBySystem(evaluation, metric).slice(0, 2);
  const [layer, tagOf] = [groupingLayer(evaluation, metric), itemTags(evaluation, metric)];
  const items = countedItems(systems);
  const byTag = groupBy(layer ? items : [], tagOf).map((own) => tallyOf(systems, own, tagOf(own[0]) ?? ''));
  const change = ({ first, others }: Tally): number => Math.abs(first - others);
  byTag.sort((a, b) => change(b) - change(a) || b.gold - a.gold);
  return { total: tallyOf(systems, items), layer, byTag };
}

export function findSharedOutcome(
  evaluation: Evaluation,
  { metric, right, tag }: { metric: ItemMetric; right: Right; tag?: string },
  hits: Hits,
): void {
  const systems = outcomesBySystem(evaluation, metric);
  const [first, tagOf] = [firstItems(evaluation, metric), itemTags(evaluation, metric)];
  for (const item of systems[0].keys()) {
    if (!isRightFor(right, systems, item) || (tag !== undefined && tagOf(item) !== tag)) continue;
    hits.addWords(rangeHolding(first, item), withPartner(evaluation, wordsOfItems(evaluation, metric, item)));
  }
}
