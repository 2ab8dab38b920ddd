import type { Sentence } from '../sentence.ts';
import { writeConllu, writeConllx } from './conllu.ts';
import { writeRawText } from './raw-text.ts';
import { writeBlank, writeSentenceLines, writeTokenLists } from './tool-input.ts';

export interface Writer {
  name: string;
  /** Without the dot. */
  extension: string;
  /** It shows the tokens, unless the file records its spacing. */
  isText?: boolean;
  /** The file in chunks, so that no string as large as the file is ever made. */
  write(sentences: Iterable<Sentence>): Iterable<string>;
}

export const WRITERS: Record<'conllu' | 'conllx' | 'text' | 'sentences' | 'tokens' | 'blank', Writer> = {
  conllu: { name: 'CoNLL-U', extension: 'conllu', write: writeConllu },
  conllx: { name: 'CoNLL-X', extension: 'conllx', write: writeConllx },
  text: { name: 'Raw text', extension: 'txt', isText: true, write: writeRawText },
  sentences: { name: 'Sentences', extension: 'txt', isText: true, write: writeSentenceLines },
  tokens: { name: 'Tokens', extension: 'jsonl', write: writeTokenLists },
  blank: { name: 'Blank CoNLL-U', extension: 'conllu', write: writeBlank },
};
