import type { DatasetResult } from '../benchmark/model.ts';
import { ALIGNED_ACCURACIES, METRICS } from '../scoring/metrics/metric.ts';
import type { Report } from '../scoring/report/report.ts';
import { isUnfairOn, type MetricScore } from '../scoring/report/result.ts';
import { unofficialReason } from '../scoring/report/unofficial.ts';

/** What Goldlens 0.1 and 0.2 stored, in today's form. Each leaves today's form as it is. */

interface ResultV1 {
  gold?: unknown;
  goldlens?: string;
  scores?: Record<string, { f1: number; alignedAccuracy: number | null }>;
  notPredicted?: string[];
  notAnnotated?: string[];
}

/** A submitted file's result in version 2 of the database, or version 1 of a backup or a pack. */
export function upgradedResult(stored: unknown): DatasetResult {
  const { goldlens, scores, notPredicted, notAnnotated, ...rest } = (stored ?? {}) as ResultV1;
  if (!scores || 'signature' in rest) return stored as DatasetResult;
  const entries = Object.entries(scores).flatMap(([name, { f1, alignedAccuracy }]) => {
    const status = notAnnotated?.includes(name)
      ? 'not-annotated'
      : notPredicted?.includes(name)
        ? 'not-predicted'
        : 'scored';
    const aligned = ALIGNED_ACCURACIES.get(name);
    return [
      [name, { value: f1, status }],
      ...(aligned ? [[aligned.name, { value: alignedAccuracy, status }]] : []),
    ];
  });
  return {
    ...(rest as DatasetResult),
    signature: `goldlens:${goldlens}`,
    scores: Object.fromEntries(entries),
  };
}

/** For a report whose files storage had no room for. Any other is scored again by each new version. */
export function upgradedReport(report: Report): Report {
  if (Object.hasOwn(report, 'scores')) return report;
  const { metrics, tokenization, tags, withoutPunctuation, notices } = report;
  const { bleu, gold } = tokenization.tokens;
  const counts: Record<string, Pick<MetricScore, 'sums' | 'classes'>> = {
    BLEU: { sums: [...bleu.matches, ...bleu.totals, gold] },
  };
  for (const [name, each] of Object.entries(metrics))
    counts[name] = { sums: [each.correct, each.gold, each.system] };
  for (const [name, each] of Object.entries(withoutPunctuation))
    counts[`${name}-nopunct`] = { sums: [each.correct, each.gold] };
  for (const [name, { perTag }] of Object.entries(tags)) {
    const sums = Object.values(perTag).flatMap(({ tp, fp, support }) => [tp, support, tp + fp]);
    counts[`${name.toUpperCase()}-macro`] = { sums, classes: Object.keys(perTag) };
  }
  const scores = METRICS.filter(({ name }) => name in counts).map(({ name, basis, score }) => [
    name,
    {
      ...counts[name],
      value: score(counts[name].sums ?? []),
      status: metrics[basis].status,
      isUnfair: isUnfairOn(basis, notices),
    },
  ]);
  return {
    ...report,
    unofficial: unofficialReason(notices) ?? undefined,
    scores: Object.fromEntries(scores),
  };
}
