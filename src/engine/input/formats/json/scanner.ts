import { previewUtf8 } from '../../../primitives/utf8.ts';
import type { ProblemKind } from '../../../problems/notice.ts';
import { restOfBreak } from '../lines.ts';
import { CUT_SHORT, DAMAGED, HALF_CHARACTER } from './problems.ts';

export const [TAB, LF, CR, SPACE, QUOTE, APOSTROPHE, BACKSLASH] = Array.from('\t\n\r "\'\\', (c) =>
  c.charCodeAt(0),
);

const ESCAPE = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|U000[\da-fA-F]{5}|.)/g;
const ESCAPED: Record<string, string | undefined> = {
  ...{ b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' },
  ...{ '"': '"', "'": "'", '/': '/', '\\': '\\' },
};
const PARTS_PER_JOIN = 1 << 14;
const CACHE_SIZE = 1 << 14;
const MAX_CACHED_LENGTH = 80;

export class JsonFault extends Error {
  constructor(
    readonly problem: ProblemKind,
    readonly line: number,
    readonly offset: number,
  ) {
    super(problem.message);
  }
}

function spells(text: string, bytes: Uint8Array, from: number, to: number): boolean {
  if (text.length !== to - from) return false;
  for (let i = from; i < to; i++) if (text.charCodeAt(i - from) !== bytes[i]) return false;
  return true;
}

/** Steps through the white space and strings of JSON bytes, counting lines. */
export class JsonScanner {
  at = 0;
  line = 1;
  /** Keys and labels repeat, and decoding is the main cost. */
  private readonly recent = new Array<string>(CACHE_SIZE).fill('');

  /** A string of more than `longest` bytes gives only its raw start, which is enough for a look at the shape. */
  constructor(
    readonly bytes: Uint8Array,
    private readonly longest = Infinity,
  ) {}

  /** Skips white space, and gives the byte after it, or -1 at the end. */
  peek(): number {
    const { bytes } = this;
    for (; this.at < bytes.length; this.at++) {
      const byte = bytes[this.at];
      if (byte > SPACE && byte < 0x80) return byte;
      if (byte === SPACE || byte === TAB) continue;
      if (byte === LF) this.line++;
      else if (byte === CR) this.line += restOfBreak(bytes, this.at) > 0 ? 0 : 1;
      // Pasting from a web page indents with U+00A0, and joining files leaves byte-order marks.
      else if (byte === 0xc2 && bytes[this.at + 1] === 0xa0) this.at++;
      else if (byte === 0xef && bytes[this.at + 1] === 0xbb && bytes[this.at + 2] === 0xbf) this.at += 2;
      else return byte;
    }
    return -1;
  }

  /** The fault for whatever stands here. */
  fault(): JsonFault {
    const { bytes, line, at } = this;
    if (this.peek() >= 0) return new JsonFault(DAMAGED, line, at);
    let last = bytes.length - 1;
    while (last > 0 && bytes[last] <= SPACE) last--;
    const counter = new JsonScanner(bytes);
    counter.at = last + 1;
    counter.peek();
    return new JsonFault(CUT_SHORT, this.line - (counter.line - 1), Math.max(0, last - 80));
  }

  /** Reads the string whose opening quotation mark stands here. */
  string(): string {
    const { bytes } = this;
    const quote = bytes[this.at];
    const from = this.at + 1;
    let to = from;
    let hash = 0;
    let bits = 0;
    let escaped = false;
    for (let byte = bytes[to]; byte !== quote; byte = bytes[++to]) {
      if (to >= bytes.length || byte === LF || byte === CR) {
        const { line } = this;
        this.at = to;
        throw new JsonFault(this.peek() < 0 ? CUT_SHORT : DAMAGED, line, from - 1);
      }
      if (byte === BACKSLASH) {
        escaped = true;
        if (bytes[to + 1] >= SPACE) to++;
      }
      hash = (Math.imul(hash, 31) + byte) | 0;
      bits |= byte;
    }
    this.at = to + 1;
    if (to - from > this.longest) return previewUtf8(bytes.subarray(from, from + this.longest));
    const slot = bits < 0x80 && !escaped && to - from <= MAX_CACHED_LENGTH ? hash & (CACHE_SIZE - 1) : -1;
    if (slot >= 0 && spells(this.recent[slot], bytes, from, to)) return this.recent[slot];
    const text = previewUtf8(bytes.subarray(from, to));
    if (slot >= 0) this.recent[slot] = text;
    return escaped ? this.unescape(text, from - 1) : text;
  }

  private unescape(text: string, offset: number): string {
    let plain = '';
    let parts: string[] = [];
    let from = 0;
    // `replace` would first gather all the matches, and a UDPipe reply has millions.
    for (const { 0: escape, index } of text.matchAll(ESCAPE)) {
      const meant =
        escape.length > 2 ? String.fromCodePoint(parseInt(escape.slice(2), 16)) : ESCAPED[escape[1]];
      if (meant === undefined) throw new JsonFault(DAMAGED, this.line, offset);
      if (parts.push(text.slice(from, index), meant) >= PARTS_PER_JOIN)
        [plain, parts] = [plain + parts.join(''), []];
      from = index + escape.length;
    }
    plain += parts.join('') + text.slice(from);
    if (/\p{Surrogate}/u.test(plain)) throw new JsonFault(HALF_CHARACTER, this.line, offset);
    return plain;
  }
}
