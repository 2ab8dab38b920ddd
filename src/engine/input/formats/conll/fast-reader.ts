import type { CorpusBuilder } from '../../../corpus/builder.ts';
import { WORD_COLUMNS, type WordColumn } from '../../../corpus/corpus.ts';
import { Renumbering } from '../../../corpus/vocabulary.ts';
import { recordOf } from '../../../primitives/group-by.ts';
import { encodeUtf8, previewUtf8 } from '../../../primitives/utf8.ts';
import type { Input } from '../format.ts';
import { LINE_ENDS, type LineCursor } from '../lines.ts';
import { readComment, type SentenceHeader } from './block-to-sentence.ts';
import { Kernel } from './kernel.ts';

const SENT_ID = encodeUtf8('# sent_id = ');
const BYTES_PER_REPORT = 1 << 22;

interface Numbered {
  kernel: Kernel;
  /** From the kernel's ids to the builder's. */
  ids: Record<WordColumn, Renumbering>;
}

/** The files of one corpus share a kernel. Null where there is none to be had. */
const kernels = new WeakMap<CorpusBuilder, Numbered | null>();

function kernelOf(builder: CorpusBuilder): Numbered | null {
  if (!kernels.has(builder)) {
    const kernel = Kernel.start();
    const ids = recordOf(WORD_COLUMNS, (name) => new Renumbering(builder.vocabularies[name]));
    kernels.set(builder, kernel && { kernel, ids });
    builder.onClose = () => kernel?.release();
  }
  return kernels.get(builder) ?? null;
}

/** Whether a comment is `# sent_id = ` and an id that needs no trimming. */
function isUsualId(bytes: Uint8Array, from: number, to: number): boolean {
  for (let i = 0; i < SENT_ID.length; i++) if (bytes[from + i] !== SENT_ID[i]) return false;
  return bytes[from + SENT_ID.length] > 32 && bytes[to - 1] > 32;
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

  /** Reads as many sentences as it can from the cursor on, and moves the cursor past them. */
  readAhead(cursor: Pick<LineCursor, 'offset' | 'number'>, endsFile = true): void {
    const { bytes, onFraction } = this.input;
    const numbered = kernelOf(this.builder);
    if (!numbered) return;
    let moves = cursor.offset < this.from || cursor.offset >= this.to;
    do {
      if (moves) {
        this.from = cursor.offset;
        this.to = this.from + numbered.kernel.open(bytes.subarray(this.from), endsFile);
      }
      moves = this.run(numbered, cursor) && cursor.offset > this.from && this.to < bytes.length;
      if (cursor.offset < this.nextReport) continue;
      this.nextReport = cursor.offset + BYTES_PER_REPORT;
      onFraction?.(cursor.offset / bytes.length);
    } while (moves);
  }

  /** Tells whether it stopped for want of bytes. */
  private run({ kernel, ids }: Numbered, cursor: Pick<LineCursor, 'offset' | 'number'>): boolean {
    const { builder, takesDeps } = this;
    const { exports } = kernel;
    let sentences: number;
    try {
      const { offset, number } = cursor;
      sentences = exports.run(offset - this.from, number, builder.wordCount, builder.tokenCount, takesDeps);
    } catch {
      // Its memory is full of distinct values.
      kernels.set(builder, null);
      return false;
    }
    for (const column of WORD_COLUMNS) ids[column].extend(...kernel.freshValues(column));
    if (sentences > 0) {
      this.takeColumns({ kernel, ids }, sentences);
      this.takeSentences(kernel, sentences);
      if (exports.sawCarriageReturn.value) this.input.log.addOnce(LINE_ENDS, cursor.number);
      cursor.offset = this.from + exports.nextOffset.value;
      cursor.number = exports.nextLine.value;
    }
    return exports.reachedEnd() !== 0;
  }

  private takeColumns({ kernel, ids }: Numbered, sentences: number): void {
    const { builder } = this;
    const { wordCount, tokenCount } = builder;
    const words = kernel.output('wordsBy', sentences)[sentences - 1];
    const tokens = kernel.output('tokensBy', sentences)[sentences - 1];
    const columns = builder.withRoomFor(Math.max(wordCount + words, tokenCount + tokens));
    // A column that is all `_` so far stays untouched, and so takes no memory.
    for (const name of WORD_COLUMNS.filter((name) => builder.vocabularies[name].size > 1))
      columns[name].set(ids[name].apply(kernel.output(name, words)), wordCount);
    for (const name of ['head', 'token', 'line'] as const)
      columns[name].set(kernel.output(name, words), wordCount);
    columns.tokenForm.set(ids.form.apply(kernel.output('tokenForm', tokens)), tokenCount);
    for (const name of ['tokenFirstWord', 'tokenFlags'] as const)
      columns[name].set(kernel.output(name, tokens), tokenCount);
  }

  private takeSentences(kernel: Kernel, sentences: number): void {
    const { builder } = this;
    const { wordCount, tokenCount, sentenceIds } = builder;
    const bytes = this.input.bytes.subarray(this.from);
    const wordsBy = kernel.output('wordsBy', sentences);
    const tokensBy = kernel.output('tokensBy', sentences);
    const commentsBy = kernel.output('commentsBy', sentences);
    const starts = kernel.output('commentFrom', commentsBy[sentences - 1]);
    const ends = kernel.output('commentTo', starts.length);
    for (let sentence = 0, comment = 0; sentence < sentences; sentence++) {
      const header: SentenceHeader = {};
      // An id that is spelled in the usual way is never decoded.
      let idFrom = 0;
      let idTo = 0;
      for (; comment < commentsBy[sentence]; comment++) {
        if (isUsualId(bytes, starts[comment], ends[comment])) {
          idFrom = starts[comment] + SENT_ID.length;
          idTo = ends[comment];
          header.id = undefined;
        } else readComment(previewUtf8(bytes.subarray(starts[comment], ends[comment])), header);
      }
      if (header.id === undefined) sentenceIds.addBytes(bytes, idFrom, idTo);
      else sentenceIds.add(header.id);
      builder.closeSentence(
        wordCount + wordsBy[sentence],
        tokenCount + tokensBy[sentence],
        header.newDocument,
      );
    }
  }
}
