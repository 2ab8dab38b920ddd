import { Cancelled } from '../bridge/scorer.ts';
import { isCurrent, loadedGold } from '../engine/benchmark/gold.ts';
import type { Config, CustomScore, DatasetResult } from '../engine/benchmark/model.ts';
import { codeKey } from '../engine/benchmark/rows.ts';
import type { OnProgress } from '../engine/progress.ts';
import { benchmarks, type Benchmark } from './benchmarks.svelte.ts';
import { runCustomMetric } from './custom-metrics.ts';
import { jobOf } from './leaderboards.ts';
import { saveResults } from './submissions.ts';

type CustomMetric = Config['metrics'][number];

/** Consent is for the exact code, so an edited metric asks again. */
export function untrustedMetrics({ record, config }: Benchmark): CustomMetric[] {
  return config.metrics.filter(({ code }) => !record.trustedCode?.includes(codeKey(code)));
}

export function trustMetrics({ record, config }: Benchmark): void {
  void benchmarks.update(record.id, { trustedCode: config.metrics.map(({ code }) => codeKey(code)) });
}

/** Each scored file, with the agreed metrics that have not run on it. */
export function pendingMetrics(
  benchmark: Benchmark,
): { submission: string; dataset: string; result: DatasetResult; metrics: CustomMetric[] }[] {
  const { record, config, submissions } = benchmark;
  const untrusted = untrustedMetrics(benchmark);
  const trusted = config.metrics.filter((metric) => !untrusted.includes(metric));
  return submissions.flatMap(({ id, tagset: entered, results }) => {
    const tagset = config.tagsets.find((each) => each.id === entered);
    return (tagset?.datasets ?? []).flatMap((dataset) => {
      const result = results[dataset.id] as DatasetResult | undefined;
      if (!tagset || !result?.scores || !isCurrent(result, loadedGold(record, tagset, dataset), config))
        return [];
      const metrics = trusted.filter(({ code }) => !result.custom?.[codeKey(code)]);
      return metrics.length > 0 ? [{ submission: id, dataset: dataset.id, result, metrics }] : [];
    });
  });
}

const hasFailure = ({ custom = {} }: DatasetResult): boolean =>
  Object.values(custom).some((score) => 'error' in score);

export function hasFailedMetrics({ config, submissions }: Benchmark): boolean {
  return (
    config.metrics.length > 0 && submissions.some(({ results }) => Object.values(results).some(hasFailure))
  );
}

/** Makes the metrics that failed pending again: a busy machine or a lost worker can fail a sound one. */
export function forgetFailedMetrics({ record, submissions }: Benchmark): void {
  const results = submissions.flatMap(({ id, results }) =>
    Object.entries(results)
      .filter(([, result]) => hasFailure(result))
      .map(([dataset, result]) => {
        const kept = Object.entries(result.custom ?? {}).filter(([, score]) => 'value' in score);
        return { submission: id, dataset, result: { ...result, custom: Object.fromEntries(kept) } };
      }),
  );
  void saveResults(record.id, results);
}

export async function runPendingMetrics(
  id: string,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<void> {
  const benchmark = benchmarks.get(id);
  const pending = benchmark ? pendingMetrics(benchmark) : [];
  for (const [i, { result, metrics, ...where }] of pending.entries()) {
    const custom: Record<string, CustomScore> = { ...result.custom };
    for (const { name, code } of metrics) {
      onProgress({ stage: `Running ${name}`, fraction: i / pending.length });
      const job = await jobOf(result);
      if (signal.aborted) throw new Cancelled();
      custom[codeKey(code)] = await runCustomMetric(job, code);
    }
    await saveResults(id, [{ ...where, result: { ...result, custom } }]);
  }
}
