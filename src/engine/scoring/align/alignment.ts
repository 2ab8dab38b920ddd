import type { Corpus } from '../../corpus/corpus.ts';
import type { Role } from '../../problems/notice.ts';

/** The partner of a word or sentence that has none. */
export const UNALIGNED = -1;

export interface Pair {
  gold: Corpus;
  system: Corpus;
}

/** A run of gold items and a run of system items, each from its first to past its last. */
export interface Ranges {
  goldFrom: number;
  goldTo: number;
  systemFrom: number;
  systemTo: number;
}

/** Gold to system tokens: 1 : n, n : 1, n : m, or any number whose text differs. */
export type RegionKind = 'split' | 'merge' | 'crossing' | 'changed';

/** Tokens between two boundaries that both files have, other than a match of one with one. */
export interface Region extends Ranges {
  kind: RegionKind;
}

/** Where each token starts in the text that both files share. A token whose text differs has no width. */
export interface Positions {
  gold: Int32Array;
  system: Int32Array;
}

/** How a system file lies against its gold file. Every score and view is read from this. */
export interface Alignment {
  /** In text order. Every token outside them is a match. */
  regions: Region[];
  /** For each gold word its system word, and the reverse. */
  systemWordOf: Int32Array;
  goldWordOf: Int32Array;
  /** For each gold sentence the system sentence with the same span. */
  systemSentenceOf: Int32Array;
  /** For each gold sentence, the first of the system's tokens, words and sentences that belong to it. */
  firstSystemToken: Int32Array;
  firstSystemWord: Int32Array;
  firstSystemSentence: Int32Array;
}

export interface AlignedPair extends Pair {
  alignment: Alignment;
}

export function wordRanges({ gold, system }: Pair, tokens: Ranges): Ranges {
  return {
    goldFrom: gold.tokens.firstWord[tokens.goldFrom],
    goldTo: gold.tokens.firstWord[tokens.goldTo],
    systemFrom: system.tokens.firstWord[tokens.systemFrom],
    systemTo: system.tokens.firstWord[tokens.systemTo],
  };
}

/** The parts of `whole` before, between and after the given parts. Some may be empty. */
export function* between(whole: Ranges, parts: Iterable<Ranges>): Generator<Ranges> {
  let { goldFrom, systemFrom } = whole;
  for (const part of parts) {
    yield { goldFrom, goldTo: part.goldFrom, systemFrom, systemTo: part.systemFrom };
    goldFrom = part.goldTo;
    systemFrom = part.systemTo;
  }
  yield { goldFrom, goldTo: whole.goldTo, systemFrom, systemTo: whole.systemTo };
}

export function allTokens({ gold, system }: Pair): Ranges {
  return { goldFrom: 0, goldTo: gold.tokens.count, systemFrom: 0, systemTo: system.tokens.count };
}

/** For each gold sentence, the first of each file's tokens or words that belong to it. */
export function sentenceStarts(pair: AlignedPair, level: 'tokens' | 'words'): Record<Role, Int32Array> {
  const { gold, alignment } = pair;
  return level === 'tokens'
    ? { gold: gold.sentences.firstToken, system: alignment.firstSystemToken }
    : { gold: gold.sentences.firstWord, system: alignment.firstSystemWord };
}
