/** In the order of the official table. */
export const METRICS = [
  'Tokens',
  'Sentences',
  'Words',
  'UPOS',
  'XPOS',
  'UFeats',
  'AllTags',
  'Lemmas',
  'UAS',
  'LAS',
  'CLAS',
  'MLAS',
  'BLEX',
  'ELAS',
  'EULAS',
] as const;

export type Metric = (typeof METRICS)[number];

export function byMetric<T>(valueOf: (metric: Metric) => T): Record<Metric, T> {
  return Object.fromEntries(METRICS.map((metric) => [metric, valueOf(metric)])) as Record<Metric, T>;
}
