import { plainToken, type Sentence, type Word, type Token } from '../../corpus/sentence.ts';
import { checkSentence } from '../../problems/limits.ts';
import { fault, cleanup, warning } from '../../problems/notice.ts';
import { isTabbedRow } from './conll/layout.ts';
import { type Input, BINARY, hasControlBytes, shareOf, type FileSample, sampleOf } from './format.ts';
import { itemsOf } from './layout/items.ts';
import { type Line, LineCursor } from './lines.ts';

export const PROSE_AROUND = cleanup(
  'prose',
  'Text around the data, such as a title, a chat reply or a code fence, was skipped.',
  'Check that no skipped line was meant as a word.',
);

export const UNTAGGED = warning(
  'missing-tag',
  'untagged-item',
  'A token has no tag. It was read without one.',
  'Add its tag, or remove it if it is not part of the text.',
);

/** A line that opens or closes a block of code in Markdown. */
export const FENCE = /^\s*(?:```|~~~)/;

/** Stricter than a fence of Markdown, since a sentence may well begin with backticks or tildes. */
const BARE_FENCE = /^\s*```[\w-]*\s*$/;
/** A chat reply comes to its data within this many lines that are not blank. */
const MAX_INTRODUCTION = 5;

/** The lines between code fences, or null if the file is not a reply that wraps its data in them. */
function fencedLines(lines: readonly string[]): string[] | null {
  const filled = lines.filter((line) => line.trim() !== '');
  if (!filled.slice(0, MAX_INTRODUCTION + 1).some((line) => BARE_FENCE.test(line))) return null;
  const inside: string[] = [];
  let [fences, outside] = [0, 0];
  for (const line of lines) {
    if (BARE_FENCE.test(line)) fences++;
    else if (fences % 2 === 1) inside.push(line);
    else if (line.trim() !== '') outside++;
  }
  // A lone fence may be a token, unless it opens the file or follows a colon. A corpus that quotes code is mostly outside it.
  const before = filled[filled.findIndex((line) => BARE_FENCE.test(line)) - 1] ?? ':';
  const isReply = (fences > 1 || before.trimEnd().endsWith(':')) && outside <= 2 * inside.length + 2;
  return isReply && inside.some((line) => line.trim() !== '') ? inside : null;
}

/** The sample without the prose and fences around its data. */
export function unfenced(sample: FileSample): FileSample {
  const lines = fencedLines(sample.lines);
  return lines ? { ...sample, lines, text: lines.join('\n') } : sample;
}

/** A tag on a line of its own. `<unk>` is a word. */
export const MARKUP_TAG = /^\s*<(?!unk>)\/?[A-Za-z][\w:-]*(?:\s+[\w:-]+=(?:"[^"]*"|'[^']*'))*\s*\/?>\s*$/;
export const MARKUP_LINE = cleanup(
  'markup-line',
  'A line of markup, such as <s> or -DOCSTART-, was skipped.',
);

/** The lines of a file. Fences, the prose around them and markup are logged, and made blank or left out. */
function* dataLines(input: Input, fenced: boolean): Generator<Line> {
  let inside = !fenced;
  for (const line of new LineCursor(input)) {
    const isFence = fenced && BARE_FENCE.test(line.text);
    if (isFence) inside = !inside;
    const isProse = (isFence || !inside) && line.text.trim() !== '';
    if (!isProse && !MARKUP_TAG.test(line.text)) yield line;
    else {
      input.log.add(isProse ? PROSE_AROUND : MARKUP_LINE, line.number, line.text);
      if (isProse || line.text.includes('</s>')) yield { text: '', number: line.number };
    }
  }
}

const MIXED = fault(
  'malformed',
  'mixed-formats',
  'This line is a CoNLL row, but the file began as text. Two files may have been joined.',
  'Keep one format in a file.',
);

/** Without a second sentence, a blank line after more tokens than this is only the end of the file. */
const LONGEST_LONE_SENTENCE = 200;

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

/** Reads lines of items. A sentence ends with each line, or else at a blank one. */
export function* readItems(
  input: Input,
  endsAt: 'line' | 'blank',
  split = (line: Line): string[] => itemsOf(line.text),
  toWord = plainWord,
): Generator<Sentence> {
  const { log, traits } = input;
  const fenced = fencedLines(sampleOf(input.bytes).lines) !== null;
  let tokens: Token[] = [];
  let [ended, total] = [0, 0];
  for (const line of dataLines(input, fenced)) {
    const { text, number } = line;
    if (hasControlBytes(text)) log.add(BINARY, number, text);
    else if (isTabbedRow(text) && text.includes('\t_')) log.add(MIXED, number, text);
    const items = split(line);
    checkSentence(tokens.length + items.length, log, number, text);
    for (const item of items) tokens.push(plainToken(toWord(item, line)));
    if (tokens.length === 0 || (endsAt === 'blank' && items.length > 0)) continue;
    // Among prose, a line's number no longer says which sentence it holds.
    if (endsAt === 'line' && !fenced) traits.sentenceLines = number;
    [ended, total] = [ended + 1, total + tokens.length];
    yield { tokens };
    tokens = [];
  }
  if (endsAt === 'blank')
    traits.sentenceEnds = marksSentences(ended + Math.sign(tokens.length), ended > 0, total);
  if (tokens.length > 0) yield { tokens };
}
