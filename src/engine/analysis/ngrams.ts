import type { AlignedPair } from '../scoring/align/alignment.ts';
import { Segments, type Level } from '../scoring/metrics/segments.ts';

/** `clipped`: gold has this n-gram, but the system has already used up its count. */
export type NgramOutcome = 'matched' | 'clipped' | 'unmatched';

/** Visits each of the system's n-grams by the index of its first token or word. */
export function forEachNgram(
  pair: AlignedPair,
  level: Level,
  n: number,
  visit: (sentence: number, first: number, outcome: NgramOutcome) => void,
): void {
  const segments = new Segments(pair, level);
  const firsts = level === 'tokens' ? pair.alignment.firstSystemToken : pair.alignment.firstSystemWord;
  const keysOf = (items: number[]): string[] =>
    items.slice(n - 1).map((_, i) => items.slice(i, i + n).join());
  for (let sentence = 0; sentence < segments.count; sentence++) {
    const unused = new Map<string, number>();
    for (const key of keysOf(segments.gold(sentence))) unused.set(key, (unused.get(key) ?? 0) + 1);
    keysOf(segments.system(sentence)).forEach((key, i) => {
      const left = unused.get(key);
      if (left) unused.set(key, left - 1);
      visit(sentence, firsts[sentence] + i, left ? 'matched' : left === 0 ? 'clipped' : 'unmatched');
    });
  }
}
