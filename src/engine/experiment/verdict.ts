import { integer, percent } from '../primitives/numbers.ts';
import type { Metric } from '../scoring/metrics/metrics.ts';
import { SIGNIFICANCE, type Interval } from './bootstrap.ts';
import { FEW_UNITS } from './permutation.ts';
import type { PairedTest } from './significance.ts';
import { BLOCK_WORDS } from './unit-counts.ts';

function signed(value: number, digits: string): string {
  return (value > 0 ? '+' : value < 0 ? '−' : '') + digits;
}

/** A difference of two scores in percentage points, with its sign. */
export function signedPoints(difference: number): string {
  return signed(difference, percent(Math.abs(difference)));
}

export function signedCount(count: number): string {
  return signed(count, integer(Math.abs(count)));
}

export function signedInterval([low, high]: Interval): string {
  return `${signedPoints(low)} to ${signedPoints(high)}`;
}

/** Three decimals, unless rounding would give zero or hide which side of the threshold it is on. */
export function pText(p: number): string {
  if (p < 0.001) return '<0.001';
  const text = p.toFixed(3);
  return p < SIGNIFICANCE && Number(text) >= SIGNIFICANCE ? `<${SIGNIFICANCE}` : text;
}

export const FEW_UNITS_NOTE = `Where two systems differ in fewer than ${FEW_UNITS} sentences, p is from the paired permutation test. Gold without sentence ends is taken in blocks of ${BLOCK_WORDS} words.`;

export interface TestConclusion {
  headline: string;
  explanation: string;
}

/** What a test of A less B shows, in plain words. */
export function conclusionOf(
  { value, significant }: PairedTest,
  metric: Metric,
  a: string,
  b: string,
): TestConclusion {
  const [leader, other] = value < 0 ? [b, a] : [a, b];
  const points = percent(Math.abs(value));
  const lead = `${points === '0.00' ? 'less than 0.01' : points} points`;
  if (significant && value !== 0) {
    return {
      headline: `${leader} is significantly better than ${other} on ${metric}.`,
      explanation: `Its lead of ${lead} is unlikely to come from the choice of test sentences alone.`,
    };
  }
  return {
    headline: `${a} and ${b} do not differ significantly on ${metric}.`,
    explanation:
      value === 0
        ? 'They have the same F1 on this test set.'
        : `${leader} leads by ${lead}, but other test sentences could well reverse that. This does not show that the two are equally good.`,
  };
}
