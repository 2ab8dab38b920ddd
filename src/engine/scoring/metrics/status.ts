import { layersOf } from '../../corpus/layers.ts';
import { recordOf } from '../../primitives/group-by.ts';
import type { Pair } from '../align/alignment.ts';
import { ITEM_METRICS, definitionOf, type ItemMetric } from './item-metrics.ts';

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
    if (unit === 'sentences') return statusOf(gold.traits.sentenceEnds, system.traits.sentenceEnds);
    const needed = [...needs, ...needsIfPresent.filter((layer) => inGold[layer] || inSystem[layer])];
    if (needed.length === 0 && needsIfPresent.length > 0) return 'not-annotated';
    return statusOf(
      needed.every((layer) => inGold[layer]),
      needed.every((layer) => inSystem[layer]),
    );
  });
}
