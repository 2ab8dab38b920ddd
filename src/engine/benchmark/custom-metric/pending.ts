import { checksumOf } from '../../primitives/checksum.ts';
import { encodeUtf8 } from '../../primitives/utf8.ts';
import type { Benchmark, Config } from '../model.ts';
import { scoredFiles, updateOf, type ResultUpdate, type SubmittedFile } from '../results.ts';

type CustomMetric = Config['metrics'][number];

export function codeKey(code: string): string {
  return checksumOf(encodeUtf8(code));
}

/** Consent is for the exact code, so an edited metric asks again. */
export function trustedMetrics({ record, config }: Benchmark): CustomMetric[] {
  return config.metrics.filter(({ code }) => record.trustedCode?.includes(codeKey(code)));
}

/** Each scored file, with the agreed metrics that have not run on it. */
export function pendingMetrics(benchmark: Benchmark): [SubmittedFile, CustomMetric[]][] {
  const trusted = trustedMetrics(benchmark);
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
