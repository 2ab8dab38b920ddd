import type { Compared, FileNotice } from '../experiment/compare-files.ts';
import { jointTable } from '../experiment/paper-tables.ts';
import { type Premium, premiumsOf, premiumTables } from '../experiment/premium.ts';
import {
  coverageOn,
  type Gap,
  inRankOrder,
  type Mark,
  pooledScoreOf,
  resultsOf,
  type Score,
  scopeOf,
  scoreOf,
} from '../experiment/ranking.ts';
import type { BaselineTest } from '../experiment/resamples.ts';
import type { Metric } from '../scoring/metrics/metric.ts';
import { coverageText } from '../scoring/report/labels.ts';
import type { PairResult } from '../scoring/report/result.ts';
import { exportTable, type TableLayout } from './score-formats.ts';
import { csvLines, TABLE_FORMATS, toPlainText } from './table-formats.ts';
import { countCell, type TableCell } from './table.ts';

export interface MeanScore {
  mean: number;
  /** Null for one run. */
  sd: number | null;
  /** Present if the score rests on something `unofficial` or `unfair`, or on what counts only if missing is zero. */
  marks?: Mark[];
  /** How many data sets an average is over, if the gold of some lacks the layer. */
  datasets?: number;
}

/** The result of `compare`. Fields may be added to this, but none is ever removed or changed. */
export interface Comparison {
  schema: 1;
  signature: string;
  datasets: string[];
  notices: FileNotice[];
  /** Best first. */
  systems: {
    name: string;
    rank: number | null;
    runs: string[];
    comparable: boolean;
    /** By metric. Null where an output is missing or refused, or lacks the layer. */
    macro: Record<string, MeanScore | null> | null;
    pooled: Record<string, MeanScore | null> | null;
    datasets: {
      name: string;
      coverage?: PairResult['coverage'];
      scores: Record<string, (MeanScore & { runs: number[] }) | null>;
    }[];
  }[];
  tests: BaselineTest[];
  /** Present for tokenizers on data sets that are translations of each other. */
  premiums?: Premium[];
}

const runName = (run: string): string => run || '1';

function meanScore(score: Score | Gap): (MeanScore & { runs: number[] }) | null {
  if (typeof score === 'string') return null;
  const { marks, ...rest } = score;
  return { ...rest, ...(marks.length > 0 && { marks }) };
}

export function comparisonOf({
  experiment,
  metrics,
  signature,
  notices,
  tests,
  reference,
}: Compared): Comparison {
  const datasets = experiment.datasets.map(({ name }) => name);
  const byMetric = <T>(valueOf: (metric: Metric) => T): Record<string, T> =>
    Object.fromEntries(metrics.map((metric) => [metric.name, valueOf(metric)]));
  const scopes = byMetric((metric) => scopeOf(experiment, metric));
  const systems = inRankOrder(experiment, scopes[metrics[0].name]).map(({ system, rank }) => {
    const averages = (average: typeof scoreOf): Record<string, MeanScore | null> | null => {
      const all = byMetric(({ name }) => {
        const [found, { length }] = [meanScore(average(experiment, system, scopes[name])), scopes[name]];
        if (!found) return null;
        const { runs: _, ...score } = found;
        return { ...score, ...(length < datasets.length && { datasets: length }) };
      });
      return resultsOf([system]).length === system.outputs.flat().length || Object.values(all).some(Boolean)
        ? all
        : null;
    };
    return {
      name: system.name,
      rank,
      runs: system.runs.map(runName),
      comparable: !resultsOf([system]).some(({ unofficial }) => unofficial),
      macro: averages(scoreOf),
      pooled: averages(pooledScoreOf),
      datasets: datasets.map((name, dataset) => ({
        name,
        ...(coverageOn(experiment, dataset) && { coverage: coverageOn(experiment, dataset) }),
        scores: byMetric((metric) =>
          meanScore(scoreOf(experiment, system, [{ dataset, metrics: [metric] }])),
        ),
      })),
    };
  });
  const premiums = premiumsOf(experiment, reference);
  return {
    schema: 1,
    signature,
    datasets,
    notices,
    systems,
    tests,
    ...(premiums.length > 0 && { premiums }),
  };
}

const CSV_HEADER = 'system run dataset metric value correct gold predicted status comparable marks'.split(
  ' ',
);

/** A line for each output and metric, unrounded, and nothing else. */
function longCsv({ experiment, metrics, reference, signature }: Compared): string {
  const isPartial = resultsOf(experiment.systems).some(({ coverage }) => coverage);
  const rows = inRankOrder(experiment, scopeOf(experiment, metrics[0])).flatMap(({ system }) =>
    system.outputs.flatMap((outputs, run) =>
      outputs.flatMap((output, dataset) =>
        metrics.map((metric): TableCell[] => {
          const found = meanScore(
            scoreOf(experiment, { ...system, outputs: [outputs] }, [{ dataset, metrics: [metric] }]),
          );
          const {
            status = output ? 'refused' : 'missing',
            sums,
            classes,
          } = output?.result?.scores[metric.name] ?? {};
          const value = String(found?.mean ?? '');
          const counts = ['correct', 'gold', 'system'].map((name) =>
            countCell(
              (found && !classes && metric.columns.includes('correct')
                ? sums?.[metric.columns.indexOf(name)]
                : null) ?? null,
            ),
          );
          return [
            ...[system.name, runName(system.runs[run]), experiment.datasets[dataset].name, metric.name],
            { plain: value, shown: value },
            ...counts,
            status,
            output?.result ? String(!output.result.unofficial) : '',
            found?.marks?.join(' ') ?? '',
            ...(isPartial ? [output?.result?.coverage ? coverageText(output.result.coverage) : ''] : []),
            signature,
          ];
        }),
      ),
    ),
  );
  const premiums = premiumsOf(experiment, reference).map(({ system, dataset, premium, marks = [] }) => [
    ...[system, runName(''), dataset, 'Premium', String(premium), '', '', ''],
    ...['scored', String(marks.length === 0), marks.join(' '), ...(isPartial ? [''] : []), signature],
  ]);
  return csvLines([[...CSV_HEADER, ...(isPartial ? ['coverage'] : []), 'signature'], ...rows, ...premiums]);
}

export const COMPARISON_FORMATS = ['text', 'csv', 'markdown', 'latex', 'html'] as const;

/** The CSV is for programs, and has one layout. */
export function writeComparison(
  compared: Compared,
  format: (typeof COMPARISON_FORMATS)[number],
  layout: TableLayout = {},
): string {
  if (format === 'csv') return longCsv(compared);
  const { experiment, metrics, tests, signature, reference } = compared;
  const signed = `Signature: ${signature}`;
  const tables = [
    exportTable(
      jointTable(experiment, metrics[0], metrics, tests),
      format,
      [`Ranked by ${metrics[0].name}.`, signed],
      layout,
    ),
    ...premiumTables(experiment, reference).map((table) => exportTable(table, format, [signed], layout)),
  ];
  return format === 'text' ? tables.map(toPlainText).join('\n') : TABLE_FORMATS[format].write(...tables);
}
