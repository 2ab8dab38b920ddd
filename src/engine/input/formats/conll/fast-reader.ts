import type { CorpusBuilder } from '../../../corpus/builder.ts';
import { WORD_COLUMNS } from '../../../corpus/corpus.ts';
import type { Kernel } from '../../../primitives/kernel.ts';
import type { Input } from '../format.ts';
import { LINE_ENDS, type LineCursor } from '../lines.ts';

const SENTENCE_OUTPUTS = ['wordsBy', 'tokensBy', 'sentenceName', 'documentName'];

/**
 * Reads flawless ten-column sentences from bytes into a builder, through the WebAssembly kernel. It repairs
 * nothing: at the first oddity it leaves that whole sentence to the tolerant reader, which defines the format.
 */
export class FastReader {
  /** The part of the input that the kernel holds. */
  private from = 0;
  private to = 0;

  constructor(
    private readonly input: Input,
    private readonly builder: CorpusBuilder,
    /** False where column 9 is not DEPS, so that a value there is an oddity. */
    private readonly takesDeps = true,
  ) {}

  /** Reads as many sentences as it can, and moves the cursor past them. Tells whether it came to the last bytes. */
  readAhead(cursor: LineCursor): boolean {
    const { bytes } = this.input;
    const { kernel } = this.builder;
    if (!kernel) return false;
    for (let moves = cursor.offset < this.from || cursor.offset >= this.to; ; moves = true) {
      if (moves) {
        this.from = cursor.offset;
        this.to = this.from + kernel.show(bytes.subarray(this.from));
        kernel.exports.open(this.to - this.from, cursor.endsFile && this.to === bytes.length);
      }
      this.run(kernel, cursor);
      if (!kernel.exports.reachedEnd()) return false;
      if (this.to === bytes.length || cursor.offset === this.from) return this.to === bytes.length;
    }
  }

  private run(kernel: Kernel, cursor: LineCursor): void {
    const { builder, takesDeps } = this;
    const { wordCount, tokenCount } = builder;
    const { exports } = kernel;
    const count = exports.run(cursor.offset - this.from, cursor.number, wordCount, tokenCount, takesDeps);
    if (count === 0) return;
    const [wordsBy, tokensBy, names, documents] = SENTENCE_OUTPUTS.map((name) => kernel.output(name, count));
    this.takeColumns(kernel, wordsBy[count - 1], tokensBy[count - 1]);
    for (let s = 0; s < count; s++)
      builder.closeSentence(wordCount + wordsBy[s], tokenCount + tokensBy[s], names[s], documents[s]);
    if (exports.sawCarriageReturn.value) this.input.log.addOnce(LINE_ENDS, cursor.number);
    cursor.offset = this.from + exports.nextOffset.value;
    cursor.number = exports.nextLine.value;
  }

  private takeColumns(kernel: Kernel, words: number, tokens: number): void {
    const { wordCount, tokenCount, vocabularies } = this.builder;
    const columns = this.builder.withRoomFor(Math.max(wordCount + words, tokenCount + tokens));
    // A column that is all `_` so far stays untouched, and so takes no memory.
    const filled = WORD_COLUMNS.filter((name) => vocabularies[name].size > 1);
    for (const name of [...filled, 'head', 'token', 'line'] as const)
      columns[name].set(kernel.output(name, words), wordCount);
    for (const name of ['tokenForm', 'tokenFirstWord', 'tokenFlags'] as const)
      columns[name].set(kernel.output(name, tokens), tokenCount);
  }
}
