import { UNALIGNED, type AlignedPair } from '../scoring/align/alignment.ts';
import { Segments, type Level } from '../scoring/metrics/tokenization.ts';
import { tokenPartners } from './pieces.ts';

/** `clipped`: gold has this n-gram, but the system has already used up its count. */
export type NgramOutcome = 'matched' | 'clipped' | 'unmatched';

/**
 * Visits each of the system's n-grams by the index of its first token or word. BLEU only counts, and does not
 * say which of several equal n-grams is clipped: here those that stand where gold has them are matched first.
 */
export function forEachNgram(
  pair: AlignedPair,
  level: Level,
  n: number,
  visit: (sentence: number, first: number, outcome: NgramOutcome) => void,
): void {
  const segments = new Segments(pair, level);
  const keysOf = (items: number[]): string[] =>
    items.slice(n - 1).map((_, i) => items.slice(i, i + n).join());
  const partners = level === 'words' ? pair.alignment.goldWordOf : tokenPartners(pair).system;
  for (let sentence = 0; sentence < segments.count; sentence++) {
    const unused = new Map<string, number>();
    for (const key of keysOf(segments.items('gold', sentence))) unused.set(key, (unused.get(key) ?? 0) + 1);
    const first = segments.first.system[sentence];
    const keys = keysOf(segments.items('system', sentence));
    const outcomes: NgramOutcome[] = [];
    for (const inPlace of [true, false])
      keys.forEach((key, i) => {
        if (partners.subarray(first + i, first + i + n).includes(UNALIGNED) === inPlace) return;
        const left = unused.get(key);
        if (left) unused.set(key, left - 1);
        outcomes[i] = left ? 'matched' : left === 0 ? 'clipped' : 'unmatched';
      });
    outcomes.forEach((outcome, i) => visit(sentence, first + i, outcome));
  }
}
