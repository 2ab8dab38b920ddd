import { WORD_COLUMNS, type Corpus } from './corpus.ts';

/** The buffers to hand over, not copy, when a corpus moves to another thread. */
export function buffersOf({ words, tokens }: Corpus): ArrayBuffer[] {
  const arrays = [
    ...WORD_COLUMNS.map((name) => words[name].ids),
    words.head,
    words.token,
    words.line,
    tokens.form.ids,
    tokens.firstWord,
    tokens.flags,
  ];
  return [...new Set(arrays.map((array) => array.buffer as ArrayBuffer))];
}
