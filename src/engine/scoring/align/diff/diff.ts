import type { Pair, Ranges } from '../alignment.ts';
import { cutsAround } from './cuts.ts';
import { findDifferences } from './differences.ts';
import { identicalSentences, lineCuts } from './sentence-cuts.ts';
import { overlap, shareIn, similarity } from './similarity.ts';

/** Below this likeness, two texts are not versions of one text. */
export const MIN_SIMILARITY = 0.3;
/** Below this overlap, no diff is needed to tell. */
const MIN_OVERLAP = 0.1;

/** The token ranges in which two texts differ, or null if they plainly have nothing to do with each other. */
export function diff(pair: Pair): Ranges[] | null {
  const sentences = identicalSentences(pair);
  if (shareIn(pair, sentences) < MIN_SIMILARITY && (overlap(pair) ?? 1) < MIN_OVERLAP) return null;
  const lines = lineCuts(pair);
  const byLine = lines && findDifferences(pair, lines);
  return byLine && similarity(pair, byLine) >= MIN_SIMILARITY
    ? byLine
    : findDifferences(pair, cutsAround(sentences));
}
