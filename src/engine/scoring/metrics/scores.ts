export interface Counts {
  correct: number;
  gold: number;
  system: number;
  /** Null for a metric that is not about aligned pairs of words. */
  aligned: number | null;
}

/** Each from 0 to 1, except that ELAS and EULAS can pass 1. */
export interface Scores {
  /** correct / system */
  precision: number;
  /** correct / gold */
  recall: number;
  /** 2 · correct / (gold + system) */
  f1: number;
  /** correct / aligned */
  alignedAccuracy: number | null;
}

/** A quotient in which 0/0 is 0. */
export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export function f1Of(correct: number, gold: number, system: number): number {
  return ratio(2 * correct, gold + system);
}

export function scoresOf({ correct, gold, system, aligned }: Counts): Scores {
  return {
    precision: ratio(correct, system),
    recall: ratio(correct, gold),
    f1: f1Of(correct, gold, system),
    alignedAccuracy: aligned === null ? null : ratio(correct, aligned),
  };
}

export function sum(values: ArrayLike<number>, from = 0, to = values.length): number {
  let total = 0;
  for (let i = from; i < to; i++) total += values[i];
  return total;
}

export function mean(values: readonly number[]): number {
  return ratio(sum(values), values.length);
}

/** Of a sample. */
export function variance(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}
