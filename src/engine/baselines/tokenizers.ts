import { plainToken, type Sentence, type Token } from '../corpus/sentence.ts';
import { compilePattern, type Tokenizer } from './config.ts';

/** Offsets into a text, in UTF-16 units. */
export type Span = [start: number, end: number];

/** What scoring ignores. Anything else is text and has to end up in a token. */
const SPACE = /[\p{Zs}\t\n\r]/u;
const UNSPACED_RUN = /[^\p{Zs}\t\n\r]+/gu;
const PUNCTUATION = /[\p{P}\p{S}](?:\u200d\p{S}|\p{M}|\p{Emoji_Modifier})*/gu;
/** A code point with what cannot stand alone after it: marks, joiners, skin tones and joined emoji. */
const CHARACTER = /[^\p{Zs}\t\n\r](?:\u200d\p{S}|\p{M}|\p{Join_Control}|\p{Emoji_Modifier})*/gu;

/** `Intl.Segmenter` takes time quadratic in the length of its string, so it is given a window at a time. */
const WINDOW = 1000;
/** A boundary this near the end of a window may depend on what follows, so the next window finds it. */
const MARGIN = 100;

function* matches(text: string, pattern: RegExp): Generator<Span> {
  for (const { index, 0: match } of text.matchAll(pattern)) if (match) yield [index, index + match.length];
}

function* segments(text: string, segmenter: Intl.Segmenter): Generator<Span> {
  let size = WINDOW;
  for (let start = 0; start < text.length;) {
    const from = start;
    const limit = from + size >= text.length ? text.length : from + size - MARGIN;
    for (const { segment } of segmenter.segment(text.slice(from, from + size))) {
      if (start + segment.length > limit) break;
      yield [start, (start += segment.length)];
      if (start - from >= WINDOW) break;
    }
    size = start === from ? size * 2 : WINDOW;
  }
}

/** Each found span without the white space around it, and each unspaced run of what lies between them. */
function* covering(text: string, found: Iterable<Span>): Generator<Span> {
  let covered = 0;
  function* runsUpTo(end: number): Generator<Span> {
    if (end === covered) return;
    for (const [from, to] of matches(text.slice(covered, end), UNSPACED_RUN))
      yield [covered + from, covered + to];
  }
  for (let [start, end] of found) {
    yield* runsUpTo(start);
    covered = end;
    while (start < end && SPACE.test(text[start])) start++;
    while (start < end && SPACE.test(text[end - 1])) end--;
    if (start < end) yield [start, end];
  }
  yield* runsUpTo(text.length);
}

/** A function that gives a text's tokens in order. Together they hold all of it but white space. */
export function tokenizerOf(tokenizer: Tokenizer): (text: string) => Iterable<Span> {
  if (tokenizer.kind === 'segmenter') {
    const segmenter = new Intl.Segmenter(tokenizer.locale, { granularity: 'word' });
    return (text) => covering(text, segments(text, segmenter));
  }
  const pattern =
    tokenizer.kind === 'pattern'
      ? compilePattern(tokenizer.pattern)
      : { space: UNSPACED_RUN, punctuation: PUNCTUATION, character: CHARACTER }[tokenizer.kind];
  return (text) => covering(text, matches(text, pattern));
}

/** Final punctuation in any script, with the quotes and brackets that close after it. */
const FINAL = /[\p{Sentence_Terminal}…]+[\p{Pe}\p{Pf}"']*/gu;
const FULL_WIDTH = /[。！？｡]/u;
const SPACE_THEN_NO_LOWER_CASE = /\p{Zs}+[^\p{Zs}\p{Ll}]/uy;

/** The rule knows no abbreviations: it ends a sentence in "Dr. Who". */
function sentenceEnds(paragraph: string): Set<number> {
  const ends = new Set<number>();
  for (const { index, 0: marks } of paragraph.matchAll(FINAL)) {
    const end = (SPACE_THEN_NO_LOWER_CASE.lastIndex = index + marks.length);
    if (FULL_WIDTH.test(marks) || SPACE_THEN_NO_LOWER_CASE.test(paragraph)) ends.add(end);
  }
  return ends;
}

/** Raw text as sentences of tokens. A sentence ends only where a token does, and always with its paragraph. */
export function* splitText(text: string, tokenizer: Tokenizer): Generator<Sentence> {
  const tokenize = tokenizerOf(tokenizer);
  let count = 0;
  for (const paragraph of text.split('\n')) {
    const ends = sentenceEnds(paragraph);
    let tokens: Token[] = [];
    let newParagraph = true;
    let previousEnd = 0;
    for (const [start, end] of tokenize(paragraph)) {
      if (tokens.length > 0) {
        tokens[tokens.length - 1].noSpaceAfter = start === previousEnd;
        if (ends.has(previousEnd)) {
          yield { tokens, id: String(++count), newParagraph };
          tokens = [];
          newParagraph = false;
        }
      }
      tokens.push(plainToken({ form: paragraph.slice(start, end), line: 0 }));
      previousEnd = end;
    }
    if (tokens.length > 0) yield { tokens, id: String(++count), newParagraph };
  }
}
