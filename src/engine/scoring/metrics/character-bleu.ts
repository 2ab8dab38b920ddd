import { addSegment, bleuOf, MAX_ORDER, noNgrams, type Bleu } from './bleu.ts';

const codePoints = (line: string): number[] => Array.from(line, (character) => character.codePointAt(0) ?? 0);

/**
 * What NLTK's `corpus_bleu` gives when it is passed whole lines in place of token lists: BLEU over
 * characters, spaces included. It is no measure of tokenization, and is here to trace published scores.
 */
export function characterBleu(goldLines: readonly string[], systemLines: readonly string[]): Bleu {
  const counts = noNgrams();
  const atLeastOne = new Array<number>(MAX_ORDER).fill(0);
  let goldLength = 0;
  goldLines.forEach((line, i) => {
    const [gold, system] = [codePoints(line), codePoints(systemLines[i])];
    goldLength += gold.length;
    addSegment(counts, gold, system);
    // NLTK counts one n-gram for a line that is too short to have any.
    for (let n = Math.max(1, system.length); n < MAX_ORDER; n++) atLeastOne[n]++;
  });
  return bleuOf({ ...counts, totals: counts.totals.map((total, n) => total + atLeastOne[n]) }, goldLength);
}
