import type { Metric } from '../../../engine/metrics/metric-names.ts';
import { percent } from '../../../engine/report/numbers.ts';
import type { Axis } from '../../widgets/chart-model.ts';

/** What two systems are compared on, one by one. */
export function itemsName(metric: Metric): string {
  if (metric === 'Tokens' || metric === 'Sentences') return metric.toLowerCase();
  return ['CLAS', 'MLAS', 'BLEX'].includes(metric) ? 'content words' : 'words';
}

/** Only ELAS and EULAS can pass 100. */
export function scoreAxis(name: string, metric?: Metric): Axis {
  return { name, format: percent, limits: [0, metric === 'ELAS' || metric === 'EULAS' ? Infinity : 1] };
}
