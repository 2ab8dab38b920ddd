import type { CorpusBuilder } from '../../../corpus/builder.ts';
import { WORD_COLUMNS } from '../../../corpus/corpus.ts';
import type { Kernel } from '../../../primitives/kernel.ts';
import { BYTES_PER_REPORT } from '../../../primitives/progress.ts';
import { previewUtf8 } from '../../../primitives/utf8.ts';
import type { Input } from '../format.ts';
import { LINE_ENDS, type LineCursor } from '../lines.ts';
import { readComment, type SentenceHeader } from './block-to-sentence.ts';

const SENTENCE_OUTPUTS = ['wordsBy', 'tokensBy', 'idFrom', 'idTo'];
const COMMENT_OUTPUTS = ['commentOf', 'commentFrom', 'commentTo'];

/** By sentence, what its comments say besides an id in the usual spelling, which is never decoded. */
function unusualHeaders(kernel: Kernel, bytes: Uint8Array): Map<number, SentenceHeader> {
  const [sentences, from, to] = COMMENT_OUTPUTS.map((name) =>
    kernel.output(name, kernel.exports.comments.value),
  );
  const headers = new Map<number, SentenceHeader>();
  sentences.forEach((sentence, i) => {
    const header = headers.get(sentence) ?? { id: undefined, newDocument: undefined };
    readComment(previewUtf8(bytes.subarray(from[i], to[i])), header);
    headers.set(sentence, header);
  });
  return headers;
}

/**
 * Reads flawless ten-column sentences from bytes into a builder, through the WebAssembly kernel. It repairs
 * nothing: at the first oddity it leaves that whole sentence to the tolerant reader, which defines the format.
 */
export class FastReader {
  /** The part of the input that the kernel holds. */
  private from = 0;
  private to = 0;
  private nextReport = BYTES_PER_REPORT;

  constructor(
    private readonly input: Input,
    private readonly builder: CorpusBuilder,
    /** False where column 9 is not DEPS, so that a value there is an oddity. */
    private readonly takesDeps = true,
  ) {}

  /** Reads as many sentences as it can, and moves the cursor past them. Tells whether it came to the last bytes. */
  readAhead(cursor: LineCursor): boolean {
    const { bytes, onFraction } = this.input;
    const { kernel } = this.builder;
    if (!kernel) return false;
    for (let moves = cursor.offset < this.from || cursor.offset >= this.to; ; moves = true) {
      if (moves) {
        this.from = cursor.offset;
        this.to = this.from + kernel.show(bytes.subarray(this.from));
        kernel.exports.open(this.to - this.from, cursor.endsFile && this.to === bytes.length);
      }
      this.run(kernel, cursor);
      if (cursor.offset >= this.nextReport) {
        this.nextReport = cursor.offset + BYTES_PER_REPORT;
        onFraction?.(cursor.offset / bytes.length);
      }
      if (!kernel.exports.reachedEnd()) return false;
      if (this.to === bytes.length || cursor.offset === this.from) return this.to === bytes.length;
    }
  }

  private run(kernel: Kernel, cursor: LineCursor): void {
    const { wordCount, tokenCount } = this.builder;
    const { exports } = kernel;
    const sentences = exports.run(
      cursor.offset - this.from,
      cursor.number,
      wordCount,
      tokenCount,
      this.takesDeps,
    );
    if (sentences === 0) return;
    this.takeColumns(kernel, sentences);
    this.takeSentences(kernel, sentences);
    if (exports.sawCarriageReturn.value) this.input.log.addOnce(LINE_ENDS, cursor.number);
    cursor.offset = this.from + exports.nextOffset.value;
    cursor.number = exports.nextLine.value;
  }

  private takeColumns(kernel: Kernel, sentences: number): void {
    const { builder } = this;
    const { wordCount, tokenCount } = builder;
    const words = kernel.output('wordsBy', sentences)[sentences - 1];
    const tokens = kernel.output('tokensBy', sentences)[sentences - 1];
    const columns = builder.withRoomFor(Math.max(wordCount + words, tokenCount + tokens));
    // A column that is all `_` so far stays untouched, and so takes no memory.
    const filled = WORD_COLUMNS.filter((name) => builder.vocabularies[name].size > 1);
    for (const name of [...filled, 'head', 'token', 'line'] as const)
      columns[name].set(kernel.output(name, words), wordCount);
    for (const name of ['tokenForm', 'tokenFirstWord', 'tokenFlags'] as const)
      columns[name].set(kernel.output(name, tokens), tokenCount);
  }

  private takeSentences(kernel: Kernel, sentences: number): void {
    const { builder } = this;
    const { wordCount, tokenCount, sentenceIds } = builder;
    const bytes = kernel.bytes(kernel.exports.window.value, this.to - this.from);
    const [wordsBy, tokensBy, idFrom, idTo] = SENTENCE_OUTPUTS.map((name) => kernel.output(name, sentences));
    const headers = unusualHeaders(kernel, bytes);
    for (let sentence = 0; sentence < sentences; sentence++) {
      const header = headers.get(sentence);
      if (header?.id === undefined) sentenceIds.addBytes(bytes, idFrom[sentence], idTo[sentence]);
      else sentenceIds.add(header.id);
      builder.closeSentence(
        wordCount + wordsBy[sentence],
        tokenCount + tokensBy[sentence],
        header?.newDocument,
      );
    }
  }
}
