import type { Sentence } from '../../../corpus/sentence.ts';
import type { Input } from '../format.ts';
import { LineCursor } from '../lines.ts';
import { sampleOf } from '../sample.ts';
import { blockToSentence } from './block-to-sentence.ts';
import { BlockReader } from './blocks.ts';
import type { FastReader } from './fast-reader.ts';
import type { Layout } from './layout.ts';
import { lineRestorer, sheetOf } from './sheet.ts';

/** Reads any file of the CoNLL family. Given a fast reader, it yields only what that one leaves. */
export function* readConll(input: Input, layout: Layout, fast?: FastReader): Generator<Sentence> {
  const sheet = sheetOf(sampleOf(input.bytes));
  const cursor = new LineCursor(input, sheet ? lineRestorer(sheet, input.log) : undefined);
  const blocks = new BlockReader(cursor, layout, input.log, sheet !== null);
  while (!cursor.done) {
    if (!sheet) fast?.readAhead(cursor);
    const sentence = blockToSentence(blocks.next(), cursor.done, input.log);
    if (sentence) yield sentence;
  }
}
