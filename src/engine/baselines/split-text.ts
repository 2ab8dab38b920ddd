import { plainToken, type Sentence, type Token } from '../corpus/sentence.ts';
import type { Tokenizer } from './config.ts';
import { tokenizerOf } from './tokenizers.ts';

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
