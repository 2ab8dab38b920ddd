import { wordsOf, type Sentence } from '../corpus/sentence.ts';
import { writeRawText } from '../corpus/writers/raw-text.ts';
import type { Tokenizer } from './config.ts';
import { splitText } from './split-text.ts';
import type { Tagger } from './tagger.ts';

/** Gold's sentences, tokens and words, with none of their annotation. */
function* bare(gold: Iterable<Sentence>): Generator<Sentence> {
  for (const { tokens, id, newDocument, newParagraph } of gold)
    yield {
      id,
      newDocument,
      newParagraph,
      tokens: tokens.map(({ form, words, multiword, noSpaceAfter }) => ({
        form,
        multiword,
        noSpaceAfter,
        words: words.map(({ form, line }) => ({ form, line })),
      })),
    };
}

/** A tokenizer gets the raw text as one string, since the writer's chunks are gold's sentences. */
export function* runBaseline(
  gold: Iterable<Sentence>,
  tokenizer: Tokenizer | null,
  tagger: Tagger | null,
): Generator<Sentence> {
  for (const sentence of tokenizer ? splitText([...writeRawText(gold)].join(''), tokenizer) : bare(gold)) {
    for (const word of tagger ? wordsOf(sentence) : []) {
      word.upos = tagger?.upos?.(word.form);
      word.xpos = tagger?.xpos?.(word.form);
    }
    yield sentence;
  }
}
