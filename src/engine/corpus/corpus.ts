/**
 * The one in-memory model. A corpus is columns of integers, not an object a word, so that a million
 * words take tens of megabytes. It is plain data and is never changed once built.
 */

import { sizeOfList, stringAt, stringsOf, type StringList } from './string-list.ts';

export interface Column {
  ids: Int32Array;
  /** Distinct strings, `_` first. Some may be unused. */
  values: StringList;
}

export const WORD_COLUMNS = ['form', 'lemma', 'upos', 'xpos', 'feats', 'deprel', 'deps'] as const;
export type WordColumn = (typeof WORD_COLUMNS)[number];

/** Values of `Words.head` that are not the index of a word. */
export const ROOT = -1;
export const NO_HEAD = -2;
export const HEAD_OUTSIDE = -3;

export interface Words extends Record<WordColumn, Column> {
  count: number;
  /** Tags such as `B-PER`. CoNLL-U has no column for them. */
  spans: Column;
  /** The head's index in the whole corpus. */
  head: Int32Array;
  token: Int32Array;
  /** The line of the file that gave the word. */
  line: Int32Array;
}

/** Bits of `tokens.flags`. */
export const MULTIWORD = 1;
export const NO_SPACE_AFTER = 2;

export interface DocumentStart {
  sentence: number;
  id: string;
}

/** What a file can say, as opposed to what it happens to contain. */
export interface Traits {
  multiwordTokens: boolean;
  sentenceEnds: boolean;
  /** Several roots in a sentence are normal in this format. */
  multipleRoots: boolean;
  /** The file has one tag column and does not name its layer. The tags are held as UPOS. */
  loneTags: boolean;
  /** The number of lines, in a file that holds one sentence a line; otherwise 0. */
  sentenceLines: number;
  /** A file of the CoNLL family whose columns cannot be read as the ten of CoNLL-U. */
  otherColumns?: boolean;
  /** What was taken over from gold, or is not in the file at all. Words bring their sentences. */
  given?: 'sentences' | 'words';
  /** Each sentence lists only its entities, as `entityTokens` makes them. */
  entitiesAlone?: boolean;
}

/** Those of a format that can say everything. */
export function fullTraits(): Traits {
  return {
    multiwordTokens: true,
    sentenceEnds: true,
    multipleRoots: false,
    loneTags: false,
    sentenceLines: 0,
  };
}

/** One file of a zip or folder. Line numbers run on from file to file. */
export interface Part {
  name: string;
  sentence: number;
  linesBefore: number;
}

export interface Corpus {
  words: Words;
  tokens: {
    count: number;
    form: Column;
    /** Like every `first…` column, it has one more entry than `count`, which closes the last range. */
    firstWord: Int32Array;
    flags: Uint8Array;
  };
  sentences: {
    count: number;
    firstToken: Int32Array;
    firstWord: Int32Array;
    /** For `sentenceId`. */
    names: Column;
  };
  documents: readonly DocumentStart[];
  /** Empty for a single file. */
  parts: readonly Part[];
  traits: Traits;
}

export function valueAt(column: Column, index: number): string {
  return stringAt(column.values, column.ids[index]);
}

/** A column's values by id. Scoring never asks this of forms or lemmas, which may be hundreds of thousands. */
export function valuesOf({ values }: Column): readonly string[] {
  return stringsOf(values);
}

/** The range that holds `index`, in an ascending `first…` column. Empty ranges are passed over. */
export function rangeHolding(first: Int32Array, index: number): number {
  let low = 0;
  let high = first.length - 2;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (first[middle] <= index) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Whether a range of a `first…` column starts at `index`. True also at the end of the last. */
export function opensRange(first: Int32Array, index: number): boolean {
  return index === first[first.length - 1] || first[rangeHolding(first, index)] === index;
}

export function opensSentence({ sentences }: Corpus, token: number): boolean {
  return opensRange(sentences.firstToken, token);
}

export function sentenceOfWord({ sentences }: Corpus, word: number): number {
  return rangeHolding(sentences.firstWord, word);
}

/** `sent_id`, or an empty string. */
export function sentenceId({ sentences }: Corpus, sentence: number): string {
  return valueAt(sentences.names, sentence).trim();
}

export function isMultiword({ tokens }: Corpus, token: number): boolean {
  return (tokens.flags[token] & MULTIWORD) !== 0;
}

/** The line of the file on which a token's first word stands. Past the end, that of the last word. */
export function lineOfToken({ words, tokens }: Corpus, token: number): number {
  return words.line[Math.min(tokens.firstWord[token], words.count - 1)];
}

/** How often each of a column's values is used. */
export function valueCounts({ ids, values }: Column): Int32Array {
  const counts = new Int32Array(sizeOfList(values));
  for (let i = 0; i < ids.length; i++) counts[ids[i]]++;
  return counts;
}

/** A value of `Words.line` as a line of the file that it came from. */
export function locateLine({ parts }: Corpus, line: number): { line: number; part?: string } {
  const part = parts.findLast(({ linesBefore }) => linesBefore < line);
  return part ? { line: line - part.linesBefore, part: part.name } : { line };
}
