import { layersOf } from '../../corpus/layers.ts';
import type { Notice, Role } from '../../problems/notice.ts';
import type { Evaluation } from '../evaluation.ts';
import { countConfusions, type Confusion } from '../metrics/confusion.ts';
import { byMetric, METRICS, type Metric } from '../metrics/metrics.ts';
import { scoresOf, type Counts, type Scores } from '../metrics/scores.ts';
import { totalOf } from '../metrics/sentence-counts.ts';
import { metricStatuses, statusOf, type Status } from '../metrics/status.ts';
import { labelsOf, type TagLayer } from '../metrics/tag-rows.ts';
import { scoreTags, type TagScores } from '../metrics/tag-scores.ts';
import { scoreTokenization, type Tokenization } from '../metrics/tokenization.ts';
import { withoutPunctuation, type WithoutPunctuation } from '../metrics/without-punctuation.ts';
import { signatureOf } from './signature.ts';
import { unofficialReason } from './unofficial.ts';

export interface MetricReport extends Counts, Scores {
  status: Status;
}

export interface TagReport extends TagScores, Confusion {
  status: Status;
}

/** Fields may be added to this, but none is ever removed or changed. */
export interface Report {
  schema: 1;
  signature: string;
  /** Whether these are CoNLL 2018 scores, fit to set beside published ones. */
  comparable: boolean;
  formats: Record<Role, string>;
  notices: Notice[];
  metrics: Record<Metric, MetricReport>;
  tokenization: Tokenization;
  tags: Record<TagLayer, TagReport>;
  /** Only a report that was stored before this field existed lacks it. */
  withoutPunctuation?: WithoutPunctuation;
}

/** A stored report lacks the metrics that were added since. It is then scored again. */
export function hasEveryMetric({ metrics }: Report): boolean {
  return METRICS.every((metric) => metric in metrics);
}

export function metricReports(evaluation: Evaluation): Record<Metric, MetricReport> {
  const statuses = metricStatuses(evaluation);
  return byMetric((metric) => {
    const counts = totalOf(evaluation.counts[metric]);
    return { ...counts, ...scoresOf(counts), status: statuses[metric] };
  });
}

function tagReports(evaluation: Evaluation): Record<TagLayer, TagReport> {
  const inGold = layersOf(evaluation.gold);
  const inSystem = layersOf(evaluation.system);
  const report = (layer: TagLayer): TagReport => {
    const counted = countConfusions(evaluation, labelsOf(evaluation, layer));
    return { status: statusOf(inGold[layer], inSystem[layer]), ...scoreTags(counted.confusion), ...counted };
  };
  return { upos: report('upos'), xpos: report('xpos'), deprel: report('deprel') };
}

/** The part of a report that takes no more counting. */
export function reportOfMetrics(
  evaluation: Evaluation,
  goldChecksum: string,
): Omit<Report, 'tokenization' | 'tags'> {
  return {
    schema: 1,
    signature: signatureOf(evaluation, goldChecksum),
    comparable: unofficialReason(evaluation.notices) === null,
    formats: evaluation.formats,
    notices: evaluation.notices,
    metrics: metricReports(evaluation),
  };
}

export function buildReport(evaluation: Evaluation, goldChecksum: string): Report {
  return {
    ...reportOfMetrics(evaluation, goldChecksum),
    tokenization: scoreTokenization(evaluation),
    tags: tagReports(evaluation),
    withoutPunctuation: withoutPunctuation(evaluation),
  };
}
