import { type CountTable, sparseColumn, sumsOf } from '../../scoring/metrics/count-table.ts';
import { f1Of } from '../../scoring/metrics/scores.ts';

export const MEBIBYTE = 2 ** 20;

export interface Limits {
  seconds: number;
  /** All of the interpreter's memory, the sentences included. */
  mebibytes: number;
}

/** `words` counts gold and system together. */
export function limitsFor(words: number): Limits {
  return {
    seconds: Math.min(60, 3 + Math.floor(words / 25_000)),
    mebibytes: Math.min(1024, 64 + Math.floor(words / 1024)),
  };
}

/** A score from 0 to 1, or a message with a remedy. */
export type MetricResult = { value: number } | { error: string };

/** Plain copies of what a metric returned. NaN stands for whatever was not a number. */
export type Returned = number | { correct: number; gold: number; system: number };

const RETURN_REMEDY = 'Return { correct, gold, system } or a number from 0 to 1, and not a promise.';

export const METRIC_FAILURES = {
  time: ({ seconds }: Limits) =>
    `The metric was stopped after ${seconds} seconds. Look for a loop that never ends, or do less for each word.`,
  memory: ({ mebibytes }: Limits) =>
    `The metric ran out of its ${mebibytes} MiB of memory. Keep counts, not copies of the words.`,
  stack: () => 'The metric’s calls are nested too deeply. Look for recursion that never ends, or use a loop.',
  unreadable: (cause: string) =>
    `The metric’s code could not be read (${cause}). Write one function, such as (sentences) => 1.`,
  threw: (cause: string) =>
    `The metric failed (${cause}). Correct its code. It can use only its argument and JavaScript’s built-in objects.`,
  returned: (what: string) => `The metric returned ${what}. ${RETURN_REMEDY}`,
} satisfies Record<string, (detail: never) => string>;

/** Counts are scored as F1. */
export function scoreReturned(returned: Returned): MetricResult {
  if (typeof returned === 'number')
    return returned >= 0 && returned <= 1
      ? { value: returned }
      : { error: METRIC_FAILURES.returned(`${returned}`) };
  const { correct, gold, system } = returned;
  if (![correct, gold, system].every((count) => count >= 0 && count <= Number.MAX_SAFE_INTEGER))
    return { error: METRIC_FAILURES.returned('an object without three counts of 0 or more') };
  if (correct > Math.min(gold, system))
    return {
      error: `The metric counted ${correct} correct, of ${gold} in gold and ${system} in the system. Count as correct only what is in both.`,
    };
  return { value: f1Of(correct, gold, system) };
}

/**
 * What a metric returned for each sentence alone, as counts whose sums give its score on all of them. A number may be
 * a mean over sentences or over gold's words. One that is neither has no such counts, and so no interval.
 */
export function countsReturned(
  each: readonly Returned[],
  goldWords: readonly number[],
  value: number,
): CountTable | { error: string } {
  const tables = [goldWords.map(() => 1), goldWords].map((weights): CountTable => {
    const rows = each.map((own, i) =>
      typeof own === 'number'
        ? [own * weights[i], weights[i], weights[i]]
        : [own.correct, own.gold, own.system],
    );
    return {
      size: rows.length,
      columns: [0, 1, 2].map((at) => sparseColumn(Float64Array.from(rows, (row) => row[at]))),
    };
  });
  const gives = (table: CountTable): boolean =>
    Math.abs(f1Of(...(sumsOf(table) as [number, number, number])) - value) < 1e-9;
  return tables.find(gives) ?? { error: 'Its score is not a sum over sentences.' };
}
