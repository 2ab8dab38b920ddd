import type { Sampling } from '../experiment/bootstrap.ts';
import type { BootstrapResult } from '../experiment/significance.ts';
import { FEW_UNITS_NOTE, pText } from '../experiment/verdict.ts';
import { integer, percent } from '../primitives/numbers.ts';
import type { Metric } from '../scoring/metrics/metrics.ts';
import { flaggedName, type NamedReport } from './named-report.ts';
import { percentCell, type ExportTable, type TableCell } from './table.ts';

/** What the paired bootstrap found for one metric. */
export interface Resampled extends Sampling {
  metric: Metric;
  /** Those that have the metric, best first. */
  systems: readonly NamedReport[];
  uncertainty: BootstrapResult;
}

const BOUNDS = ['95% low', '95% high'];

function pointsCell(difference: number): TableCell {
  const text = (difference < 0 ? '-' : '') + percent(Math.abs(difference));
  return { plain: text, shown: text };
}

/** Five decimals hold the least p of the most draws that the app allows. */
const pCell = (p: number): TableCell => ({ plain: p.toFixed(5), shown: pText(p) });

function methodNotes({ draws, seed }: Sampling): string[] {
  return [
    `Paired bootstrap over sentences, ${integer(draws)} draws, seed ${seed}; percentile intervals.`,
    `The p-values are two-sided, and not corrected for multiple comparisons. ${FEW_UNITS_NOTE}`,
  ];
}

export function intervalsTable(resampled: Resampled): ExportTable {
  const { metric, systems, uncertainty } = resampled;
  return {
    title: `${metric} F1 with 95% intervals`,
    header: ['System', 'F1', ...BOUNDS, 'p against the first'],
    rows: uncertainty.scores.map(({ value, interval }, i) => [
      flaggedName(systems[i]),
      ...[value, ...interval].map((score) => percentCell(score)),
      i === 0 ? '' : pCell(uncertainty.tests[0][i].p),
    ]),
    notes: ['Scores are percentages.', ...methodNotes(resampled)],
  };
}

/** Each pair once, the better system first. */
export function pairedTestsTable(resampled: Resampled): ExportTable {
  const { metric, systems, uncertainty } = resampled;
  const names = systems.map(flaggedName);
  return {
    title: `Paired tests on ${metric} F1`,
    header: ['System A', 'System B', 'A less B', ...BOUNDS, 'p', 'Test'],
    rows: uncertainty.tests.flatMap((tests, a) =>
      tests.flatMap(({ value, interval, p, method }, b) =>
        a < b ? [[names[a], names[b], ...[value, ...interval].map(pointsCell), pCell(p), method]] : [],
      ),
    ),
    notes: ['Differences are percentage points.', ...methodNotes(resampled)],
  };
}
