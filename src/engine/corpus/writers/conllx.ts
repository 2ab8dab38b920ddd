import { wordsOf, type Sentence } from '../sentence.ts';
import { sharedFields } from './fields.ts';

/** Words only: the format has no place for comments, ranges, empty nodes, DEPS or MISC. */
export function* writeConllx(sentences: Iterable<Sentence>): Iterable<string> {
  for (const sentence of sentences) {
    const words = wordsOf(sentence);
    yield `${words.map((word, i) => `${sharedFields(word, i + 1, words.length)}\t_\t_\n`).join('')}\n`;
  }
}
