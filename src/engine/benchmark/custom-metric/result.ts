import { f1Of } from '../../scoring/metrics/scores.ts';
import type { Limits } from './limits.ts';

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
export function resultOf(returned: Returned): MetricResult {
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
