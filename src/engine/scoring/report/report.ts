import { layersOf } from '../../corpus/layers.ts';
import { recordOf } from '../../primitives/group-by.ts';
import type { Notice, Role } from '../../problems/notice.ts';
import type { Evaluation } from '../evaluation.ts';
import {
  ITEM_METRICS,
  type ItemMetric,
  metricStatuses,
  statusOf,
  type Status,
} from '../metrics/item-metrics.ts';
import { METRICS } from '../metrics/metric.ts';
import { scoresOf, type Counts, type Scores } from '../metrics/scores.ts';
import { totalOf, type AttachmentMetric } from '../metrics/sentence-counts.ts';
import { scoreSpans, type SpanScores } from '../metrics/span-scores.ts';
import { type Confusion, confusionOf, TAG_LAYERS, type TagLayer } from '../metrics/tag-rows.ts';
import { scoreTags, type TagScores } from '../metrics/tag-scores.ts';
import { scoreTokenization, type Tokenization } from '../metrics/tokenization.ts';
import { type SubwordReport, subwordReport } from '../subwords/metrics.ts';
import { type MetricScore, type PairResult, resultOf } from './result.ts';
import { udevalAccepts } from './udeval-accepts.ts';

export interface MetricReport extends Counts, Scores {
  status: Status;
}

export interface TagReport extends TagScores, Confusion {
  status: Status;
}

/** Fields may be added to this, but none is ever removed or changed. */
export interface Report extends PairResult {
  schema: 1;
  /** Whether these are CoNLL 2018 scores, fit to set beside published ones. */
  comparable: boolean;
  /** Whether the official scorer would score the pair too. Reports of releases 0.1 and 0.2 do not say. */
  udevalAccepts?: boolean;
  formats: Record<Role, string>;
  notices: Notice[];
  metrics: Record<ItemMetric, MetricReport> & { Morphs?: MetricReport };
  /** For a tokenizer, and for an output of subword pieces. */
  subwords?: SubwordReport;
  tokenization: Tokenization;
  tags: Record<TagLayer, TagReport>;
  /** Only where both files have spans. */
  spans?: SpanScores;
  withoutPunctuation: Record<AttachmentMetric, { correct: number; gold: number; accuracy: number }>;
}

export function metricReports(evaluation: Evaluation): Record<ItemMetric, MetricReport> {
  const statuses = metricStatuses(evaluation);
  return recordOf(ITEM_METRICS, (metric) => {
    const counts = totalOf(evaluation.counts[metric]);
    return { ...counts, ...scoresOf(counts), status: statuses[metric] };
  });
}

function morphsReport({ status, sums: [correct, gold, system] = [] }: MetricScore): {
  Morphs?: MetricReport;
} {
  const counts = { correct, gold, system, aligned: null };
  return status === 'scored' ? { Morphs: { ...counts, ...scoresOf(counts), status } } : {};
}

function tagReports(evaluation: Evaluation): Record<TagLayer, TagReport> {
  const inGold = layersOf(evaluation.gold);
  const inSystem = layersOf(evaluation.system);
  return recordOf(TAG_LAYERS, (layer) => {
    const counted = confusionOf(evaluation, layer);
    return { status: statusOf(inGold[layer], inSystem[layer]), ...scoreTags(counted.confusion), ...counted };
  });
}

export function buildReport(evaluation: Evaluation, goldChecksum: string): Report {
  const { scores, ...result } = resultOf(evaluation, goldChecksum, METRICS);
  const [UAS, LAS] = [scores['UAS-nopunct'], scores['LAS-nopunct']].map(
    ({ value, sums: [correct, gold] = [] }) => ({ correct, gold, accuracy: value }),
  );
  return {
    schema: 1,
    ...result,
    comparable: !result.unofficial,
    udevalAccepts: udevalAccepts(evaluation),
    formats: evaluation.formats,
    notices: evaluation.notices,
    metrics: { ...metricReports(evaluation), ...morphsReport(scores.Morphs) },
    ...(evaluation.subwords && { subwords: subwordReport(evaluation.subwords) }),
    tokenization: scoreTokenization(evaluation),
    tags: tagReports(evaluation),
    ...(scores.Spans.status === 'scored' && { spans: scoreSpans(evaluation) }),
    withoutPunctuation: { UAS, LAS },
    scores,
  };
}
