import type { Benchmark, Config } from '../model.ts';
import { scoredFiles, updateOf, type ResultUpdate, type SubmittedFile } from '../results.ts';
import { codeKey } from '../rows.ts';

type CustomMetric = Config['metrics'][number];

/** Consent is for the exact code, so an edited metric asks again. */
export function untrustedMetrics({ record, config }: Benchmark): CustomMetric[] {
  return config.metrics.filter(({ code }) => !record.trustedCode?.includes(codeKey(code)));
}

/** Each scored file, with the agreed metrics that have not run on it. */
export function pendingMetrics(benchmark: Benchmark): [SubmittedFile, CustomMetric[]][] {
  const untrusted = untrustedMetrics(benchmark);
  const trusted = benchmark.config.metrics.filter((metric) => !untrusted.includes(metric));
  return scoredFiles(benchmark).flatMap((file): [SubmittedFile, CustomMetric[]][] => {
    const metrics = trusted.filter(({ code }) => !file.result.custom?.[codeKey(code)]);
    return metrics.length > 0 ? [[file, metrics]] : [];
  });
}

/** The updates that make failed metrics pending again: a busy machine or a lost worker can fail a sound one. */
export function withoutFailedMetrics(benchmark: Benchmark): ResultUpdate[] {
  const keys = benchmark.config.metrics.map(({ code }) => codeKey(code));
  return scoredFiles(benchmark).flatMap((file) => {
    const scores = Object.entries(file.result.custom ?? {});
    if (!scores.some(([key, score]) => keys.includes(key) && 'error' in score)) return [];
    const custom = Object.fromEntries(scores.filter(([, score]) => 'value' in score));
    return updateOf(file, { ...file.result, custom });
  });
}
