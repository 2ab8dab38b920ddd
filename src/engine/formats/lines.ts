import { LINE_TOO_LONG, MAX_LINE_BYTES } from '../files/limits.ts';
import { cleanup } from '../problems/notice.ts';
import type { Input } from './format.ts';
import { decodeUtf8, NOT_UTF8, previewUtf8 } from './utf8.ts';

export const LINE_ENDS = cleanup(
  'line-ends',
  'Lines end in CR LF or CR, as Windows and spreadsheets write them.',
);
const INNER_MARK = cleanup(
  'inner-byte-order-mark',
  'A byte-order mark inside the file, left by joining files, was skipped.',
);

const LF = 10;
const CR = 13;
const LINES_PER_REPORT = 16384;

export interface Line {
  text: string;
  number: number;
}

/** Reads a file a line at a time, so that no string as large as the file is ever made. */
export class LineCursor {
  /** Where the next line starts, and its number. Both may be set, to go back or skip ahead. */
  offset = 0;
  number = 1;
  /** Lines before this offset have had their problems logged. */
  private checkedTo = 0;

  /** `restore` undoes what another program did to each line. */
  constructor(
    private readonly input: Pick<Input, 'bytes' | 'log' | 'onFraction'>,
    private readonly restore?: (line: Line) => string,
  ) {}

  get done(): boolean {
    return this.offset >= this.input.bytes.length;
  }

  /** Whether the line just read is the last and has no line break, as in a file that was cut short. */
  get unterminated(): boolean {
    const last = this.input.bytes[this.input.bytes.length - 1];
    return this.done && last !== LF && last !== CR;
  }

  next(): Line | null {
    if (this.done) return null;
    const { bytes, log } = this.input;
    const start = this.offset;
    let end = start;
    while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
    const number = this.number++;
    if (end - start > MAX_LINE_BYTES)
      throw log.refusal(LINE_TOO_LONG, number, previewUtf8(bytes.subarray(start, start + 200)));
    this.offset = end + 1;
    if (bytes[end] === CR) {
      log.addOnce(LINE_ENDS, number);
      // Python's csv module on Windows ends a line in CR CR LF unless told otherwise.
      if (bytes[end + 1] === CR && bytes[end + 2] === LF) this.offset += 2;
      else if (bytes[end + 1] === LF) this.offset++;
    }
    if (number % LINES_PER_REPORT === 0) this.input.onFraction(end / bytes.length);

    const fresh = start >= this.checkedTo;
    if (fresh) this.checkedTo = this.offset;
    const line = {
      text: start === end ? '' : this.decode(bytes.subarray(start, end), number, fresh),
      number,
    };
    return this.restore ? { text: this.restore(line), number } : line;
  }

  *[Symbol.iterator](): Generator<Line> {
    for (let line = this.next(); line; line = this.next()) yield line;
  }

  private decode(bytes: Uint8Array, number: number, fresh: boolean): string {
    const { log } = this.input;
    const text = decodeUtf8(bytes);
    if (text === null) {
      const preview = previewUtf8(bytes);
      if (fresh) log.add(NOT_UTF8, number, preview);
      return preview;
    }
    if (text.charCodeAt(0) !== 0xfeff || !/^.(#|\d+[\t-]|$)/.test(text)) return text;
    if (fresh) log.add(INNER_MARK, number, text.slice(1));
    return text.slice(1);
  }
}
