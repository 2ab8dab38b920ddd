import { integer } from '../primitives/numbers.ts';
import { formatScore, leadOf, type Metric } from '../scoring/metrics/metric.ts';
import { SIGNIFICANCE, type Interval, type Sampling } from './bootstrap.ts';
import { FEW_UNITS } from './permutation.ts';
import type { PairedTest } from './resamples.ts';
import { BLOCK_WORDS } from './units.ts';

type Unit = Pick<Metric, 'unit'>;

export function samplingText({ resamples, seed }: Sampling): string {
  return `${integer(resamples)} resamples, seed ${seed}`;
}

function signed(value: number, digits: string): string {
  return (value > 0 ? '+' : value < 0 ? '−' : '') + digits;
}

export function signedScore(metric: Unit, difference: number): string {
  return signed(difference, formatScore(metric, Math.abs(difference)));
}

export function signedCount(count: number): string {
  return signed(count, integer(Math.abs(count)));
}

export function signedInterval(metric: Unit, [low, high]: Interval): string {
  return `${signedScore(metric, low)} to ${signedScore(metric, high)}`;
}

/** Three decimals, unless rounding would give zero or hide which side of the threshold it is on. */
export function pText(p: number): string {
  if (p < 0.001) return '<0.001';
  const text = p.toFixed(3);
  return p < SIGNIFICANCE && Number(text) >= SIGNIFICANCE ? `<${SIGNIFICANCE}` : text;
}

export const FEW_UNITS_NOTE = `Where two systems differ in fewer than ${FEW_UNITS} sentences, p is from the paired permutation test. Gold without sentence ends is taken in blocks of ${BLOCK_WORDS} words.`;

/** The size of a difference that is not 0. */
export function pointsText(metric: Unit, difference: number): string {
  const size = formatScore(metric, Math.abs(difference));
  return `${size.replace(/^(0\.0*)0$/, 'less than $11')}${metric.unit === 'percent' ? ' points' : ''}`;
}

/** What a test of A less B shows, in plain words. */
export function conclusionOf(
  { difference, p, pRuns }: PairedTest,
  metric: Metric,
  [a, b]: readonly string[],
): { headline: string; explanation: string } {
  const [leader, other] = leadOf(metric, difference) < 0 ? [b, a] : [a, b];
  const lead = pointsText(metric, difference);
  if (p < SIGNIFICANCE)
    return {
      headline: `${leader} is significantly better than ${other} on ${metric.name}.`,
      explanation: `Its lead of ${lead} is unlikely to come from the choice of test sentences${pRuns === null ? '' : ' or of runs'} alone.`,
    };
  return {
    headline: `${a} and ${b} do not differ significantly on ${metric.name}.`,
    explanation:
      difference === 0
        ? 'They have the same score on this test set.'
        : `${leader} leads by ${lead}, but other ${p === pRuns ? 'runs' : 'test sentences'} could well reverse that. This does not show that the two are equally good.`,
  };
}
