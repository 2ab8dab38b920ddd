import type { Sentence } from '../sentence.ts';
import { writeConllu, writeConllx } from './conllu.ts';
import { writeRawText } from './raw-text.ts';

export interface Writer {
  name: string;
  /** Without the dot. */
  extension: string;
  /** The file in chunks, so that no string as large as the file is ever made. */
  write(sentences: Iterable<Sentence>): Iterable<string>;
}

export const WRITERS: Record<'conllu' | 'conllx' | 'text', Writer> = {
  conllu: { name: 'CoNLL-U', extension: 'conllu', write: writeConllu },
  conllx: { name: 'CoNLL-X', extension: 'conllx', write: writeConllx },
  text: { name: 'Raw text', extension: 'txt', write: writeRawText },
};
