import { tokenForms } from '../../corpus/text.ts';
import { previewUtf8 } from '../../primitives/utf8.ts';
import type { Role } from '../../problems/notice.ts';
import { sentenceStarts, type AlignedPair } from '../align/alignment.ts';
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

/** Each line as it stands, without its line break. */
export function rawLines(utf8: Uint8Array): string[] {
  const lines = previewUtf8(utf8).split(/\r\n?|\n/);
  while (lines.at(-1) === '') lines.pop();
  return lines;
}

/** For files that have no lines of their own: each gold sentence's tokens, joined by spaces. */
export function sentenceLines(pair: AlignedPair, role: Role): string[] {
  const first = sentenceStarts(pair, 'tokens')[role];
  return Array.from(first.subarray(1), (end, sentence) =>
    tokenForms(pair[role], first[sentence], end).join(' '),
  );
}
