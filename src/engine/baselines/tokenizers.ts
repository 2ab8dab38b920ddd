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
