import { ROOT, valueAt, WORD_COLUMNS, type Corpus, type WordColumn } from '../../corpus/corpus.ts';
import type { AlignedPair } from '../../scoring/align/alignment.ts';

/** Users' metrics depend on these two shapes: fields may be added, but never changed. */
export interface AlignedWord extends Record<WordColumn, string> {
  /** The head's index in the same list, -1 for the root, or null if it is not given or lies outside the list. */
  head: number | null;
  /** The index of the aligned word in the other list, or null. */
  match: number | null;
}

export interface AlignedSentence {
  gold: AlignedWord[];
  system: AlignedWord[];
}

type Range = [from: number, to: number];

function indexIn([from, to]: Range, word: number): number | null {
  return word >= from && word < to ? word - from : null;
}

function wordsIn({ words }: Corpus, own: Range, partners: Int32Array, other: Range): AlignedWord[] {
  return Array.from({ length: own[1] - own[0] }, (_, i) => {
    const at = own[0] + i;
    const word = {} as AlignedWord;
    for (const name of WORD_COLUMNS) word[name] = valueAt(words[name], at);
    word.head = words.head[at] === ROOT ? -1 : indexIn(own, words.head[at]);
    word.match = indexIn(other, partners[at]);
    return word;
  });
}

/** Each gold sentence with the system's words that belong to it. Every word of both files comes once. */
export function* alignedSentences({ gold, system, alignment }: AlignedPair): Generator<AlignedSentence> {
  const { firstSystemWord, systemWordOf, goldWordOf } = alignment;
  for (let s = 0; s < gold.sentences.count; s++) {
    const inGold: Range = [gold.sentences.firstWord[s], gold.sentences.firstWord[s + 1]];
    const inSystem: Range = [firstSystemWord[s], firstSystemWord[s + 1]];
    yield {
      gold: wordsIn(gold, inGold, systemWordOf, inSystem),
      system: wordsIn(system, inSystem, goldWordOf, inGold),
    };
  }
}
