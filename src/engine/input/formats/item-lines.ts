import { plainToken, type Sentence, type Word } from '../../corpus/sentence.ts';
import { checkSentence } from '../../problems/limits.ts';
import { fault } from '../../problems/notice.ts';
import { isTabbedRow } from './conll/layout.ts';
import { dataLines, isFenced } from './fenced.ts';
import type { Input } from './format.ts';
import { itemsOf } from './layout/items.ts';
import type { Line } from './lines.ts';
import { BINARY, hasControlBytes } from './not-text.ts';
import { shareOf } from './sample.ts';

const MIXED = fault(
  'malformed',
  'mixed-formats',
  'This line is a CoNLL row, but the file began as text. Two files may have been joined.',
  'Keep one format in a file.',
);

/** Without a second sentence, a blank line after more tokens than this is only the end of the file. */
const LONGEST_LONE_SENTENCE = 200;

type Split = (line: Line) => string[];
/** The word that an item stands for. */
export type ToWord = (item: string, line: Line) => Word;

export const plainWord: ToWord = (form, line) => ({ form, line: line.number });

/** Whether a file that ends sentences by marks, such as blank lines, really uses them. */
export function marksSentences(sentences: number, marked: boolean, tokens: number): boolean {
  return sentences > 1 || (marked && tokens <= LONGEST_LONE_SENTENCE);
}

export function hasOneItemALine(
  lines: readonly string[],
  split: (text: string) => string[] = itemsOf,
): boolean {
  const filled = lines.map((line) => split(line)).filter((items) => items.length > 0);
  return filled.length > 1 && shareOf(filled, (items) => items.length === 1) >= 0.9;
}

function addTokens(sentence: Sentence, line: Line, input: Input, split: Split, toWord: ToWord): void {
  if (hasControlBytes(line.text)) input.log.add(BINARY, line.number, line.text);
  else if (isTabbedRow(line.text) && line.text.includes('\t_')) input.log.add(MIXED, line.number, line.text);
  const items = split(line);
  checkSentence(sentence.tokens.length + items.length, input.log, line.number, line.text);
  for (const item of items) sentence.tokens.push(plainToken(toWord(item, line)));
}

export function* readSentenceLines(input: Input, split: Split, toWord = plainWord): Generator<Sentence> {
  input.traits.multiwordTokens = false;
  // Among prose, a line's number no longer says which sentence it holds.
  const numbered = !isFenced(input) && !input.options?.prose?.lines.length;
  for (const line of dataLines(input)) {
    const sentence: Sentence = { tokens: [] };
    addTokens(sentence, line, input, split, toWord);
    if (sentence.tokens.length === 0) continue;
    if (numbered) input.traits.sentenceLines = line.number;
    yield sentence;
  }
}

/** One token a line, with a blank line after each sentence. */
export function* readTokenLines(input: Input, split: Split, toWord = plainWord): Generator<Sentence> {
  input.traits.multiwordTokens = false;
  let sentence: Sentence = { tokens: [] };
  let ended = 0;
  let tokens = 0;
  for (const line of dataLines(input)) {
    const before = sentence.tokens.length;
    addTokens(sentence, line, input, split, toWord);
    if (before === 0 || sentence.tokens.length > before) continue;
    ended++;
    tokens += before;
    yield sentence;
    sentence = { tokens: [] };
  }
  const open = sentence.tokens.length > 0;
  input.traits.sentenceEnds = marksSentences(ended + Number(open), ended > 0, tokens);
  if (open) yield sentence;
}
