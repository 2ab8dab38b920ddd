import type { Sentence } from '../../corpus/sentence.ts';
import type { Input } from '../format.ts';
import { LineCursor } from '../lines.ts';
import { blockToSentence } from './block-to-sentence.ts';
import { BlockReader } from './blocks.ts';
import type { FastReader } from './fast-reader.ts';
import type { Layout } from './layout.ts';

/** Reads any file of the CoNLL family. Given a fast reader, it yields only what that one leaves. */
export function* readConll(input: Input, layout: Layout, fast?: FastReader): Generator<Sentence> {
  const cursor = new LineCursor(input);
  const blocks = new BlockReader(cursor, layout, input.log);
  while (!cursor.done) {
    fast?.readAhead(cursor);
    const sentence = blockToSentence(blocks.next(), cursor.done, input.log);
    if (sentence) yield sentence;
  }
}
