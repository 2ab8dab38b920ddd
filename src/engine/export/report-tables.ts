import { rankConfusions } from '../analysis/matrix.ts';
import { ITEM_METRICS } from '../scoring/metrics/item-metrics.ts';
import { TAG_LAYERS, type TagLayer } from '../scoring/metrics/tag-rows.ts';
import { coveredCells, scoreTags, type Coverage } from '../scoring/metrics/tag-scores.ts';
import type { LevelScores } from '../scoring/metrics/tokenization.ts';
import { AVERAGES, labelText, LAYER_NAMES, STATUS_WORDS } from '../scoring/report/labels.ts';
import type { MetricReport, Report } from '../scoring/report/report.ts';
import { countCell, decimalCell, percentCell, type ExportTable, type TableCell } from './table.ts';

export const wordsCovered = ({ alignedOnly }: Coverage): string =>
  alignedOnly ? 'aligned words' : 'all words';

/** A row that gives, in place of its scores, the reason why it has none. */
function missingRow(name: string, reason: string, header: string[]): TableCell[] {
  return [name, reason, ...header.slice(2).map(() => '')];
}

function metricRows(
  report: Report,
  header: string[],
  cellsOf: (metric: MetricReport) => TableCell[],
): TableCell[][] {
  return ITEM_METRICS.map((name) => {
    const missing = STATUS_WORDS[report.metrics[name].status];
    return missing ? missingRow(name, missing, header) : [name, ...cellsOf(report.metrics[name])];
  });
}

export function scoresTable(report: Report): ExportTable {
  const header = ['Metric', 'Precision', 'Recall', 'F1', 'Aligned accuracy'];
  const rows = metricRows(report, header, ({ precision, recall, f1, alignedAccuracy }) =>
    [precision, recall, f1, alignedAccuracy].map(percentCell),
  );
  return { title: 'Scores', header, rows, notes: ['Scores are percentages.'] };
}

export function countsTable(report: Report): ExportTable {
  const header = ['Metric', 'Correct', 'Gold', 'System', 'Aligned'];
  const rows = metricRows(report, header, ({ correct, gold, system, aligned }) =>
    [correct, gold, system, aligned].map(countCell),
  );
  return { title: 'Counts', header, rows, notes: [] };
}

export function tokenizationTable({ tokenization: { tokens, words } }: Report): ExportTable {
  const row = (name: string, cellOf: (level: LevelScores) => TableCell): TableCell[] => [
    name,
    cellOf(tokens),
    cellOf(words),
  ];
  const regions = (name: string, count: number): TableCell[] => [name, countCell(count), ''];
  const rows = [
    row('Gold', ({ gold }) => countCell(gold)),
    row('System', ({ system }) => countCell(system)),
    row('Verdict', ({ verdict }) => verdict),
    ...(['under', 'perfect', 'over', 'exact'] as const).map((verdict) =>
      row(`Sentences: ${verdict}`, ({ sentences }) => countCell(sentences[verdict])),
    ),
    ...tokens.bleu.cumulative.map((_, n) =>
      row(`BLEU-${n + 1}`, ({ bleu }) => percentCell(bleu.cumulative[n])),
    ),
    row('Brevity penalty', ({ bleu }) => decimalCell(bleu.brevityPenalty, 4)),
    regions('Matches', tokens.regions.match),
    regions('Splits', tokens.regions.split),
    regions('Merges', tokens.regions.merge),
    regions('Crossings', tokens.regions.crossing),
    regions('Changed text', tokens.regions.changed),
  ];
  return { title: 'Tokenization', header: ['Measure', 'Tokens', 'Words'], rows, notes: [] };
}

export function averagesTable({ tags }: Report, coverage: Coverage): ExportTable {
  const header = ['Layer', ...AVERAGES.map(([name]) => name), 'Tags'];
  const rows = TAG_LAYERS.map((layer) => {
    const missing = STATUS_WORDS[tags[layer].status];
    if (missing) return missingRow(LAYER_NAMES[layer], missing, header);
    const scores = scoreTags(tags[layer].confusion, coverage);
    return [
      LAYER_NAMES[layer],
      ...AVERAGES.map(([, field]) => percentCell(scores[field])),
      countCell(scores.classes),
    ];
  });
  const user = coverage.goldTagsOnly ? 'gold' : 'either file';
  const notes = [`Percentages, over ${wordsCovered(coverage)} and the tags that ${user} uses.`];
  return { title: 'Tag averages', header, rows, notes };
}

export function perTagTable({ tags }: Report, layer: TagLayer, coverage: Coverage): ExportTable {
  const header = ['Tag', 'Precision', 'Recall', 'F1', 'Support', 'TP', 'FP', 'FN'];
  const missing = STATUS_WORDS[tags[layer].status];
  const rows = missing
    ? [missingRow('', missing, header)]
    : Object.entries(scoreTags(tags[layer].confusion, coverage).perTag).map(
        ([tag, { precision, recall, f1, support, tp, fp, fn }]) => [
          labelText(tag),
          ...[precision, recall, f1].map(percentCell),
          ...[support, tp, fp, fn].map(countCell),
        ],
      );
  return {
    title: `${LAYER_NAMES[layer]} per tag`,
    header,
    rows,
    notes: [`Scores are percentages, over ${wordsCovered(coverage)}.`],
  };
}

/** The commonest first. */
export function confusionsTable({ tags }: Report, layer: TagLayer, coverage: Coverage): ExportTable {
  const header = ['Gold tag', 'System tag', 'Count', '% of errors'];
  const missing = STATUS_WORDS[tags[layer].status];
  const rows = missing
    ? [missingRow('', missing, header)]
    : rankConfusions(coveredCells(tags[layer].confusion, coverage)).map(({ gold, system, count, share }) => [
        labelText(gold),
        labelText(system),
        countCell(count),
        percentCell(share),
      ]);
  return {
    title: `${LAYER_NAMES[layer]} confusions`,
    header,
    rows,
    notes: [`Over ${wordsCovered(coverage)}.`],
  };
}
