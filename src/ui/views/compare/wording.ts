import { percent } from '../../../engine/primitives/numbers.ts';
import { isEnhanced, unitName, type ItemMetric } from '../../../engine/scoring/metrics/item-metrics.ts';
import type { Axis } from '../../widgets/chart-model.ts';

/** What two systems are compared on, one by one. */
export function itemsName(metric: ItemMetric): string {
  return isEnhanced(metric) ? 'words' : unitName(metric);
}

/** Only ELAS and EULAS can pass 100. */
export function scoreAxis(name: string, metric?: ItemMetric): Axis {
  return { name, format: percent, limits: [0, metric && isEnhanced(metric) ? Infinity : 1] };
}
