import { previewUtf8 } from '../../primitives/utf8.ts';
import { LINE_TOO_LONG, MAX_LINE_BYTES } from '../../problems/limits.ts';
import { cleanup } from '../../problems/notice.ts';
import type { Input } from './format.ts';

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

/** How many bytes after this CR belong to its line break. Python's csv module on Windows writes CR CR LF. */
export function restOfBreak(bytes: Uint8Array, at: number): number {
  if (bytes[at + 1] === LF) return 1;
  return bytes[at + 1] === CR && bytes[at + 2] === LF ? 2 : 0;
}

/** Reads a file a line at a time, so that no string as large as the file is ever made. */
export class LineCursor {
  /** Where the next line starts, and its number. Both may be set, to go back or skip ahead. */
  offset = 0;
  number = 1;
  /** False while the bytes are a piece of a stream, which ends in a line break, and more is to come. */
  endsFile = true;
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

  /** Whether it has looked as far as a piece goes, so that what it saw last may go on in the next. */
  get sawCut(): boolean {
    return !this.endsFile && this.checkedTo >= this.input.bytes.length;
  }

  /** For a next piece that starts at the offset. Gives how many bytes lie before that. */
  dropPassed(): number {
    const passed = this.offset;
    this.offset = 0;
    this.checkedTo -= passed;
    return passed;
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
      this.offset += restOfBreak(bytes, end);
    }
    if (number % LINES_PER_REPORT === 0) this.input.onFraction?.(end / bytes.length);

    let text = start === end ? '' : previewUtf8(bytes.subarray(start, end));
    if (text.charCodeAt(0) === 0xfeff && /^.(#|\d+[\t-]|$)/.test(text)) {
      text = text.slice(1);
      if (start >= this.checkedTo) log.add(INNER_MARK, number, text);
    }
    this.checkedTo = Math.max(this.checkedTo, this.offset);
    return { text: this.restore?.({ text, number }) ?? text, number };
  }

  /** Steps over the empty lines ahead, far faster than `next`, and gives their number. */
  skipEmptyLines(): number {
    const { bytes, log } = this.input;
    let at = this.offset;
    let count = 0;
    for (let hasReturn = false; at < bytes.length; at++, count++) {
      if (bytes[at] === LF) continue;
      if (bytes[at] !== CR) break;
      if (!hasReturn) log.addOnce(LINE_ENDS, this.number + count);
      hasReturn = true;
      at += restOfBreak(bytes, at);
    }
    this.offset = at;
    this.checkedTo = Math.max(this.checkedTo, at);
    this.number += count;
    return count;
  }

  /** The next line that holds more than white space. */
  nextFilled(): Line | null {
    for (;;) {
      this.skipEmptyLines();
      const line = this.next();
      if (!line || line.text.trim() !== '') return line;
    }
  }

  /** Of a run of empty lines, only the first is given. */
  *[Symbol.iterator](): Generator<Line> {
    for (let line = this.next(); line; line = this.next()) {
      yield line;
      if (line.text === '') this.skipEmptyLines();
    }
  }
}
