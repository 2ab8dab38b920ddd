import { spacelessText, wordsOf, type Sentence } from '../../corpus/sentence.ts';
import { writeConllu } from '../../corpus/writers/conllu.ts';
import type { PlainFile } from '../../input/archives/unpack.ts';
import { toUtf8 } from '../../input/decode.ts';
import { sheetOf } from '../../input/formats/conll/sheet.ts';
import { LineCursor } from '../../input/formats/lines.ts';
import { detectFormat } from '../../input/formats/registry.ts';
import { sampleOf } from '../../input/formats/format.ts';
import { readSentences } from '../../input/read.ts';
import type { OnFraction } from '../../primitives/progress.ts';
import { encodeUtf8 } from '../../primitives/utf8.ts';
import { ProblemLog } from '../../problems/problem-log.ts';

/** A sentence as CoNLL-U, with what a split needs to know of it. */
export interface Passage extends Pick<Sentence, 'newDocument' | 'newParagraph' | 'comments'> {
  /** Its lines and one blank line. */
  bytes: Uint8Array;
  words: number;
  /** Without spaces, and so the same however it is tokenized or its accents are encoded. */
  text: string;
}

export interface CorpusFile {
  name: string;
  /** It was read as plain text, and so has no annotation. */
  isPlainText: boolean;
  passages: Passage[];
  /** Why it could not be read. It then has no passages. */
  fault?: string;
}

const EMPTY_NODE = /^ *\d+\.\d/;

/** The lines from the cursor to the end of this sentence. Empty nodes may follow its last word. */
function ownLines(cursor: LineCursor, sentence: Sentence): string {
  const lastWordLine = wordsOf(sentence).at(-1)?.line ?? 0;
  let text = '';
  for (;;) {
    const { offset, number } = cursor;
    const line = cursor.next();
    if (!line || (number > lastWordLine && !EMPTY_NODE.test(line.text))) {
      Object.assign(cursor, { offset, number });
      return `${text}\n`;
    }
    if (line.text.trim() !== '') text += `${line.text}\n`;
  }
}

/** CoNLL-U keeps its own lines, which the writer would tidy. Any other format is written as CoNLL-U. */
export function readPassages(
  file: PlainFile,
  log: ProblemLog,
  onFraction: OnFraction = () => {},
): CorpusFile {
  const bytes = toUtf8(file.bytes, undefined, log);
  const format = detectFormat(bytes, file.name)?.id;
  const isConllu = format === 'conllu' && !sheetOf(sampleOf(bytes));
  const cursor = new LineCursor({ bytes, log: new ProblemLog('gold'), onFraction });
  const passages = Array.from(readSentences(file, log), (sentence) => ({
    bytes: encodeUtf8(isConllu ? ownLines(cursor, sentence) : [...writeConllu([sentence])].join('')),
    words: wordsOf(sentence).length,
    text: spacelessText(sentence).normalize('NFC'),
    newDocument: sentence.newDocument,
    newParagraph: sentence.newParagraph,
    comments: sentence.comments,
  }));
  return { name: file.name, isPlainText: format === 'text', passages };
}
