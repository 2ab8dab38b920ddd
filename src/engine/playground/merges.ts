import { largestGroups } from '../primitives/group-by.ts';
import { ratio } from '../scoring/metrics/scores.ts';

/** Byte-pair encoding on characters, one merge at a time. */

export interface Merge {
  left: string;
  right: string;
  /** How often the two stood side by side in the training text. */
  count: number;
}

export interface MergedText {
  words: string[][];
  tokens: number;
  pieces: number;
  fertility: number;
}

const wordsOf = (text: string): string[][] =>
  (text.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map((word) => [...word.toLowerCase()]);

function merged(word: readonly string[], { left, right }: Merge): string[] {
  const pieces: string[] = [];
  for (let i = 0; i < word.length; i++)
    pieces.push(word[i] === left && word[i + 1] === right ? left + word[++i] : word[i]);
  return pieces;
}

/** Of equally common pairs, the first in the text. None once every word is whole. */
function commonestPair(words: string[][]): Merge | undefined {
  const pairs = words.flatMap((word) => word.slice(1).map((right, i) => ({ left: word[i], right })));
  const [commonest] = largestGroups(pairs, ({ left, right }) => `${left} ${right}`);
  return commonest && { ...commonest[0], count: commonest.length };
}

function counted(words: string[][]): MergedText {
  const [tokens, pieces] = [words.length, words.flat().length];
  return { words, tokens, pieces, fertility: ratio(pieces, tokens) };
}

export interface Training {
  text: string;
  steps: number;
}

export interface Trained {
  merges: Merge[];
  next?: Merge;
  /** The training text, then the others. */
  texts: MergedText[];
}

export function train({ text, steps }: Training, others: readonly string[]): Trained {
  const merges: Merge[] = [];
  for (let texts = [text, ...others].map(wordsOf); ;) {
    const next = commonestPair(texts[0]);
    if (!next || merges.length >= steps) return { merges, next, texts: texts.map(counted) };
    merges.push(next);
    texts = texts.map((words) => words.map((word) => merged(word, next)));
  }
}
