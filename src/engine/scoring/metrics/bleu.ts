import { PairNumbers } from './pair-numbers.ts';
import { mean, ratio } from './scores.ts';

export const MAX_ORDER = 4;

/** For each n from 1 to 4, the clipped n-gram matches and the number of system n-grams. */
export interface NgramCounts {
  matches: number[];
  totals: number[];
}

export interface Bleu extends NgramCounts {
  /** BLEU-4, from 0 to 1. It is 0 if any precision is. */
  score: number;
  /** BLEU-1 to BLEU-4: the penalty times the geometric mean of the first n precisions. */
  cumulative: number[];
  /** matches / totals */
  precisions: number[];
  /** 1 if the system has more tokens (c) than gold (r), otherwise exp(1 − r/c). */
  brevityPenalty: number;
}

export function noNgrams(): NgramCounts {
  return { matches: new Array<number>(MAX_ORDER).fill(0), totals: new Array<number>(MAX_ORDER).fill(0) };
}

const pairs = new PairNumbers();

function addNgrams(counts: NgramCounts, gold: number[], system: number[]): void {
  // An n-gram is numbered by the pair of its first n − 1 items' number and its last item.
  const goldGrams = new Array<number>(gold.length).fill(0);
  const systemGrams = new Array<number>(system.length).fill(0);
  for (let n = 0; n < MAX_ORDER; n++) {
    pairs.clear(gold.length);
    const unused = new Array<number>(gold.length).fill(0);
    for (let i = 0; i + n < gold.length; i++)
      unused[(goldGrams[i] = pairs.intern(goldGrams[i], gold[i + n]))]++;
    for (let i = 0; i + n < system.length; i++) {
      counts.totals[n]++;
      if (systemGrams[i] < 0) continue;
      const number = (systemGrams[i] = pairs.find(systemGrams[i], system[i + n]));
      if (number >= 0 && unused[number]-- > 0) counts.matches[n]++;
    }
  }
}

/** Adds one segment's n-grams to `counts`. Items are integers, equal when the tokens are. */
export function addSegment(counts: NgramCounts, gold: number[], system: number[]): void {
  const shorter = Math.min(gold.length, system.length);
  let prefix = 0;
  let suffix = 0;
  while (prefix < shorter && gold[prefix] === system[prefix]) prefix++;
  while (prefix + suffix < shorter && gold[gold.length - 1 - suffix] === system[system.length - 1 - suffix])
    suffix++;
  // An item that can be cut off both lists, with three equal ones beside it, takes one match of each order along.
  const front = Math.max(0, prefix - (MAX_ORDER - 1));
  const back = Math.max(0, suffix - (MAX_ORDER - 1));
  for (let n = 0; n < MAX_ORDER; n++) {
    counts.matches[n] += front + back;
    counts.totals[n] += front + back;
  }
  addNgrams(counts, gold.slice(front, gold.length - back), system.slice(front, system.length - back));
}

export function bleuOf({ matches, totals }: NgramCounts, goldLength: number): Bleu {
  const systemLength = totals[0];
  const brevityPenalty =
    systemLength > goldLength ? 1 : systemLength === 0 ? 0 : Math.exp(1 - goldLength / systemLength);
  const precisions = matches.map((matched, n) => ratio(matched, totals[n]));
  const cumulative = precisions.map(
    (_, n) => brevityPenalty * Math.exp(mean(precisions.slice(0, n + 1).map(Math.log))),
  );
  return { score: cumulative[MAX_ORDER - 1], brevityPenalty, matches, totals, precisions, cumulative };
}

const byOrder = (name: string): string[] => Array.from({ length: MAX_ORDER }, (_, n) => `${name} ${n + 1}`);
export const BLEU_COLUMNS = [...byOrder('matches'), ...byOrder('totals'), 'gold'];

/** From the sums of `BLEU_COLUMNS`. Counts that were averaged over runs may pass zero by a rounding error. */
export function bleuOfSums(sums: ArrayLike<number>): Bleu {
  const all = Array.from(sums, (count) => Math.max(0, count));
  return bleuOf({ matches: all.slice(0, MAX_ORDER), totals: all.slice(MAX_ORDER, -1) }, all[2 * MAX_ORDER]);
}

/** BLEU over the orders that the system's sentence has. For sorting sentences, not for reporting. */
export function sentenceBleu(gold: number[], system: number[]): number {
  if (system.length === 0) return 0;
  const counts = noNgrams();
  addSegment(counts, gold, system);
  return bleuOf(counts, gold.length).cumulative[Math.min(MAX_ORDER, system.length) - 1];
}
