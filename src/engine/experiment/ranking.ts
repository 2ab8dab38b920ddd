import { METRICS, type Metric } from '../scoring/metrics/metrics.ts';
import type { Report } from '../scoring/report/report.ts';

/** One system in a comparison. */
export interface ScoredSystem {
  /** What the address calls it. */
  id: string;
  name: string;
  report: Report;
}

/** Names that several systems share are told apart by their places. */
export function distinctNames(names: readonly string[]): string[] {
  return names.map((name, i) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${i + 1})`,
  );
}

/** The systems that have a score on a metric, best first. */
export function ranked<T extends ScoredSystem>(systems: readonly T[], metric: Metric): T[] {
  return systems
    .filter(({ report }) => report.metrics[metric].status === 'scored')
    .sort((a, b) => b.report.metrics[metric].f1 - a.report.metrics[metric].f1);
}

export function metricsScoredBy(systems: readonly ScoredSystem[], atLeast: number): Metric[] {
  return METRICS.filter((metric) => ranked(systems, metric).length >= atLeast);
}

export interface TagF1s {
  a: number;
  b: number;
  difference: number;
}

/** Each tag's F1 in two systems. One that neither gold nor the system uses has 0. */
export function tagF1s(a: Report, b: Report, layer: 'upos' | 'xpos', tag: string): TagF1s {
  const [first, second] = [a, b].map(({ tags }) =>
    Object.hasOwn(tags[layer].perTag, tag) ? tags[layer].perTag[tag].f1 : 0,
  );
  return { a: first, b: second, difference: first - second };
}
