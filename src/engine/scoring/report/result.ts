import { checksumOf } from '../../primitives/checksum.ts';
import { encodeUtf8 } from '../../primitives/utf8.ts';
import { VERSION } from '../../primitives/version.ts';
import { type Notice, ROLES } from '../../problems/notice.ts';
import type { Evaluation } from '../evaluation.ts';
import { UNFAIR_LAYERS } from '../labels/unfair.ts';
import { sumsOf } from '../metrics/count-table.ts';
import { definitionOf, type ItemMetric, metricStatuses, type Status } from '../metrics/item-metrics.ts';
import type { BuiltInMetric } from '../metrics/metric.ts';
import { sum } from '../metrics/scores.ts';
import type { ParallelKey } from '../subwords/count.ts';
import { unofficialReason } from './unofficial.ts';

/** Names everything that a number depends on, besides the system's output. */
function signatureOf({ options, formats, readOptions, covered }: Evaluation, goldChecksum: string): string {
  const encodings = { gold: readOptions.gold.encoding, system: readOptions.system.encoding };
  // A bar parts the fields of a signature.
  const layouts = ROLES.flatMap((role) =>
    (['columns', 'item', 'separator'] as const).map((name) => {
      const value = readOptions[role][name];
      return value && `${role}-${name}:${value.replace(/[|%\s]/g, encodeURIComponent)}`;
    }),
  );
  const map =
    options.labelMap?.length &&
    checksumOf(
      encodeUtf8(
        options.labelMap
          .map((pair) => pair.join('\t'))
          .sort()
          .join('\n'),
      ),
    );
  return [
    `goldlens:${VERSION}`,
    `gold:${goldChecksum.slice(0, 16)}`,
    `formats:${formats.gold},${formats.system}`,
    (encodings.gold ?? encodings.system) &&
      `encodings:${encodings.gold ?? 'unicode'},${encodings.system ?? 'unicode'}`,
    ...layouts,
    `roots:${options.multipleRootsOkay ? 'many' : 'one'}`,
    `case:${options.fixLabelCase ? 'fixed' : 'kept'}`,
    `map:${map ? map.slice(0, 8) : 'none'}`,
    covered &&
      `covered:${covered.kept.length}/${covered.of},${checksumOf(encodeUtf8(covered.kept.join())).slice(0, 8)}`,
  ]
    .filter(Boolean)
    .join('|');
}

export interface MetricScore {
  value: number;
  status: Status;
  /** It says less about the system than it seems to. */
  isUnfair?: boolean;
  /** Of the metric's counts, for each of `classes` if it has any. A benchmark does not keep them. */
  sums?: number[];
  classes?: string[];
}

/** One output against its gold: all that an experiment needs of it, and so little that thousands fit in memory. */
export interface PairResult {
  signature: string;
  /** Why its scores are not CoNLL 2018 scores. */
  unofficial?: string;
  /** With `coveredOnly`: how many of gold's sentences are scored. */
  coverage?: { sentences: number; of: number };
  /** For subwords on gold with sentence ids: what the premium of a language needs. */
  parallel?: ParallelKey & { pieces: number };
  /** By the metric's name. */
  scores: Record<string, MetricScore>;
}

export function coverageOf({ covered }: Evaluation): PairResult['coverage'] {
  return covered && { sentences: covered.kept.length, of: covered.of };
}

/** Without what a report adds to it. */
export function bareResult({ signature, unofficial, coverage, parallel, scores }: PairResult): PairResult {
  return {
    signature,
    ...(unofficial && { unofficial }),
    ...(coverage && { coverage }),
    ...(parallel && { parallel }),
    scores,
  };
}

export function isUnfairOn(basis: ItemMetric, notices: readonly Notice[]): boolean {
  return notices.some(({ kind }) => definitionOf(basis).needs.includes(UNFAIR_LAYERS[kind]));
}

export function resultOf(
  evaluation: Evaluation,
  goldChecksum: string,
  metrics: readonly BuiltInMetric[],
): PairResult {
  const statuses = metricStatuses(evaluation);
  const unofficial = unofficialReason(evaluation.notices);
  const { subwords } = evaluation;
  const scoreOf = ({ basis, statistics, totals, score, status }: BuiltInMetric): MetricScore => {
    const table = (totals ?? statistics)(evaluation);
    const [sums, { classes }] = [sumsOf(table), table];
    const isUnfair = isUnfairOn(basis, evaluation.notices);
    return {
      value: score(sums),
      status: status?.(evaluation) ?? statuses[basis],
      ...(isUnfair && { isUnfair }),
      sums,
      ...(classes && { classes }),
    };
  };
  return {
    signature: signatureOf(evaluation, goldChecksum),
    ...(unofficial && { unofficial }),
    ...(evaluation.covered && { coverage: coverageOf(evaluation) }),
    ...(subwords?.parallel && { parallel: { ...subwords.parallel, pieces: sum(subwords.counts.pieces) } }),
    scores: Object.fromEntries(metrics.map((metric) => [metric.name, scoreOf(metric)])),
  };
}
