import { layersOf } from '../../corpus/layers.ts';
import { recordOf } from '../../primitives/group-by.ts';
import type { Pair } from '../align/alignment.ts';
import { MARK } from './marks.ts';
import { METRIC_DEFINITIONS, type MetricDefinition } from './metric-definitions.ts';

export type ItemMetric = keyof typeof METRIC_DEFINITIONS;

export const ITEM_METRICS = Object.keys(METRIC_DEFINITIONS) as readonly ItemMetric[];

/** The rows of the official table, which are also the metrics that every stored report has. Never add to it. */
export const OFFICIAL_METRICS: readonly ItemMetric[] = Object.freeze([
  ...(['Tokens', 'Sentences', 'Words', 'UPOS', 'XPOS', 'UFeats', 'AllTags', 'Lemmas'] as const),
  ...(['UAS', 'LAS', 'CLAS', 'MLAS', 'BLEX', 'ELAS', 'EULAS'] as const),
]);

export function definitionOf(metric: ItemMetric): MetricDefinition {
  return METRIC_DEFINITIONS[metric];
}

export function isEnhanced(metric: ItemMetric): boolean {
  return definitionOf(metric).unit === 'edges';
}

/** Aligned words that are right only for being aligned would always score 100. */
export function hasAlignedAccuracy(metric: ItemMetric): boolean {
  const definition = definitionOf(metric);
  return definition.unit === 'words' && definition.marks !== MARK.aligned;
}

/** What the metric counts, in the plural. */
export function unitName(metric: ItemMetric): string {
  const definition = definitionOf(metric);
  return definition.unit === 'words' && definition.marks & MARK.content ? 'content words' : definition.unit;
}

export type Status = 'scored' | 'not-annotated' | 'not-predicted';

export function statusOf(inGold: boolean, inSystem: boolean): Status {
  if (!inGold) return 'not-annotated';
  return inSystem ? 'scored' : 'not-predicted';
}

export function metricStatuses({ gold, system }: Pair): Record<ItemMetric, Status> {
  const inGold = layersOf(gold);
  const inSystem = layersOf(system);
  return recordOf(ITEM_METRICS, (metric) => {
    const { unit, needs, needsIfPresent = [] } = definitionOf(metric);
    if (unit === 'sentences') {
      const [inOne, inOther] = [gold, system].map(({ traits }) => traits.sentenceEnds && !traits.given);
      return statusOf(inOne, inOther);
    }
    if (needs.length + needsIfPresent.length === 0)
      return statusOf(gold.traits.given !== 'words', system.traits.given !== 'words');
    const needed = [...needs, ...needsIfPresent.filter((layer) => inGold[layer] || inSystem[layer])];
    if (needed.length === 0 && needsIfPresent.length > 0) return 'not-annotated';
    return statusOf(
      needed.every((layer) => inGold[layer]),
      needed.every((layer) => inSystem[layer]),
    );
  });
}
