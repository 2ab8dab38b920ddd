import { tokenStarts } from '../../../corpus/text.ts';
import { allTokens, type Pair, type Ranges } from '../alignment.ts';
import { isSameText } from '../same-text.ts';
import { cutsAround } from './cuts.ts';
import { findDifferences } from './differences.ts';
import { identicalSentences, lineCuts } from './sentence-cuts.ts';
import { overlap, shareIn, similarity } from './similarity.ts';

/** Below this likeness, two texts are not versions of one text. */
export const MIN_SIMILARITY = 0.3;
/** Below this overlap, no diff is needed to tell. */
const MIN_OVERLAP = 0.1;

/** Where the system's text is the start or the end of gold's, no search may scatter its last words over the rest. */
function missingEnd(pair: Pair): Ranges | undefined {
  const whole = allTokens(pair);
  const { goldTo, systemTo } = whole;
  const [starts, length] = [tokenStarts(pair.gold), tokenStarts(pair.system)[systemTo]];
  const [end, start] = [starts.indexOf(length), starts.indexOf(starts[goldTo] - length)];
  if (end > 0 && isSameText(pair, { ...whole, goldTo: end }))
    return { ...whole, goldFrom: end, systemFrom: systemTo };
  if (start > 0 && isSameText(pair, { ...whole, goldFrom: start }))
    return { ...whole, goldTo: start, systemTo: 0 };
}

/** The token ranges in which two texts differ, or null if they plainly have nothing to do with each other. */
export function diff(pair: Pair): Ranges[] | null {
  const lines = lineCuts(pair);
  const missing = !lines && missingEnd(pair);
  if (missing) return [missing];
  const sentences = identicalSentences(pair);
  if (shareIn(pair, sentences) < MIN_SIMILARITY && (overlap(pair) ?? 1) < MIN_OVERLAP) return null;
  const byLine = lines && findDifferences(pair, lines);
  return byLine && similarity(pair, byLine) >= MIN_SIMILARITY
    ? byLine
    : findDifferences(pair, cutsAround(sentences));
}
