import { rankConfusions } from '../analysis/matrix.ts';
import type { RegionKind } from '../scoring/align/alignment.ts';
import { TAG_LAYERS, type TagLayer } from '../scoring/metrics/tag-rows.ts';
import { coveredCells, scoreTags, type Coverage } from '../scoring/metrics/tag-scores.ts';
import type { LevelScores } from '../scoring/metrics/tokenization.ts';
import { AVERAGES, labelText, LAYER_NAMES, REGION_NAMES, STATUS_WORDS } from '../scoring/report/labels.ts';
import type { Report } from '../scoring/report/report.ts';
import { METRIC_COLUMNS, metricRows, TAG_COUNTS, TAG_SCORES, tagRows } from './report-columns.ts';
import type { MetricRow, TagRow } from './report-columns.ts';
import { countCell, decimalCell, percentCell, tableOf, type ExportTable, type TableCell } from './table.ts';

export const wordsCovered = ({ alignedOnly }: Coverage): string =>
  alignedOnly ? 'aligned words' : 'all words';

/** A row that gives, in place of its scores, the reason why it has none. */
function missingRow(name: string, reason: string, header: string[]): TableCell[] {
  return [name, reason, ...header.slice(2).map(() => '')];
}

function metricsTable(
  report: Report,
  title: string,
  values: 'scores' | 'counts',
  notes: string[],
): ExportTable {
  const columns = [{ label: 'Metric', text: ({ metric }: MetricRow) => metric }, ...METRIC_COLUMNS[values]];
  return tableOf(title, columns, metricRows(report), notes, ({ status }) => STATUS_WORDS[status]);
}

export const scoresTable = (report: Report): ExportTable =>
  metricsTable(report, 'Scores', 'scores', ['Scores are percentages.']);
export const countsTable = (report: Report): ExportTable => metricsTable(report, 'Counts', 'counts', []);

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
    ...Object.entries(REGION_NAMES).map(([kind, name]) => regions(name, tokens.regions[kind as RegionKind])),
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

/** A layer that is not scored has one row, which says why. */
function ifScored({ status }: Report['tags'][TagLayer], table: ExportTable): ExportTable {
  const missing = STATUS_WORDS[status];
  return missing ? { ...table, rows: [missingRow('', missing, table.header)] } : table;
}

export function perTagTable({ tags }: Report, layer: TagLayer, coverage: Coverage): ExportTable {
  const rows = tagRows(scoreTags(tags[layer].confusion, coverage).perTag);
  const columns = [{ label: 'Tag', text: ({ tag }: TagRow) => labelText(tag) }, ...TAG_SCORES, ...TAG_COUNTS];
  const notes = [`Scores are percentages, over ${wordsCovered(coverage)}.`];
  return ifScored(tags[layer], tableOf(`${LAYER_NAMES[layer]} per tag`, columns, rows, notes));
}

/** The commonest first. */
export function confusionsTable({ tags }: Report, layer: TagLayer, coverage: Coverage): ExportTable {
  return ifScored(tags[layer], {
    title: `${LAYER_NAMES[layer]} confusions`,
    header: ['Gold tag', 'System tag', 'Count', '% of errors'],
    rows: rankConfusions(coveredCells(tags[layer].confusion, coverage)).map(
      ({ gold, system, count, share }) => [
        labelText(gold),
        labelText(system),
        countCell(count),
        percentCell(share),
      ],
    ),
    notes: [`Over ${wordsCovered(coverage)}.`],
  });
}
