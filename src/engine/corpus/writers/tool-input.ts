import { type Sentence, type Token, wordsOf } from '../sentence.ts';
import { writeConllu } from './conllu.ts';
import { writeRawText } from './raw-text.ts';

/** What a tool is given in place of raw text. None holds a tag, a lemma or a tree. */

export function* writeSentenceLines(sentences: Iterable<Sentence>): Iterable<string> {
  for (const sentence of sentences) yield [...writeRawText([sentence])].join('');
}

/** JSON Lines of gold's words. A sentence without an id goes by its number. */
export function* writeTokenLists(sentences: Iterable<Sentence>): Iterable<string> {
  let count = 0;
  for (const sentence of sentences) {
    count++;
    const tokens = wordsOf(sentence).map(({ form }) => form);
    yield `${JSON.stringify({ id: sentence.id || String(count), tokens })}\n`;
  }
}

/** A token and its words, with none of their annotation. */
export function bareToken({ form, multiword, noSpaceAfter, words }: Token): Token {
  return { form, multiword, noSpaceAfter, words: words.map(({ form, line }) => ({ form, line })) };
}

export function* writeBlank(sentences: Iterable<Sentence>): Iterable<string> {
  for (const { id, tokens } of sentences) yield* writeConllu([{ id, tokens: tokens.map(bareToken) }]);
}
