import type { DatasetResult } from '../benchmark/model.ts';
import { ALIGNED_ACCURACIES, METRICS } from '../scoring/metrics/metric.ts';
import { scoresOf } from '../scoring/metrics/scores.ts';
import type { Report } from '../scoring/report/report.ts';
import { isUnfairOn, type MetricScore } from '../scoring/report/result.ts';
import { unofficialReason } from '../scoring/report/unofficial.ts';
import { SUBWORD_METRICS } from '../scoring/subwords/metrics.ts';
import type { FileRecord } from './records.ts';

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

/**
 * 0.1 and 0.2 knew UTF-16 without a byte-order mark by the zero beside each ASCII character. A file whose text they read
 * in this way keeps that encoding, so that what was scored with it still is.
 */
export async function guessedEncoding(
  { opening, reading }: FileRecord,
  content: { slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> } },
): Promise<string | undefined> {
  if (!opening || reading?.encoding) return undefined;
  const head = new Uint8Array(await content.slice(0, 4096).arrayBuffer());
  if (head[0] >= 0xfe) return undefined;
  const zeros = [0, 0];
  head.forEach((byte, i) => (zeros[i % 2] += +(byte === 0)));
  const [fewer, more] = [Math.min(...zeros), Math.max(...zeros)];
  if (more < Math.max(2, head.length / 40) || fewer * 4 > more) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** For a report whose files storage had no room for. Any other is scored again by each new version. */
export function upgradedReport(report: Report): Report {
  if (Object.hasOwn(report, 'scores')) return report;
  const { tokenization, tags, withoutPunctuation, notices } = report;
  const none = { correct: 0, gold: 0, system: 0, aligned: null };
  const Spans = { ...none, ...scoresOf(none), status: 'not-annotated' as const };
  const metrics = { ...report.metrics, Spans };
  const { bleu, gold } = tokenization.tokens;
  const counts: Record<string, Pick<MetricScore, 'sums' | 'classes'>> = {
    BLEU: { sums: [...bleu.matches, ...bleu.totals, gold] },
    'Spans-macro': { sums: [], classes: [] },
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
      ...(isUnfairOn(basis, notices) && { isUnfair: true }),
    },
  ]);
  const ofSubwords = SUBWORD_METRICS.map(({ name, columns }) => [
    name,
    { value: 0, sums: columns.map(() => 0), status: name === 'Morphs' ? 'not-annotated' : 'not-predicted' },
  ]);
  return {
    ...report,
    metrics,
    unofficial: unofficialReason(notices) ?? undefined,
    scores: Object.fromEntries([...scores, ...ofSubwords]),
  };
}
