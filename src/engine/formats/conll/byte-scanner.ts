import { UNSET } from '../../corpus/vocabulary.ts';
import { decodeUtf8, encodeUtf8 } from '../utf8.ts';
import { REJECTED, type ByteCache } from './byte-cache.ts';

export const TAB = 9;
const LF = 10;
const CR = 13;
const BAR = 0x7c;
const UNDERSCORE_TAB = 0x095f;
const NO_SPACE = encodeUtf8('SpaceAfter=No');

/** The top bit of each byte of `chunk` that is below 14: a tab, a line break or another control byte. */
function stopsIn(chunk: number): number {
  return ~(((chunk & 0x7f7f7f7f) + 0x72727272) | chunk) & 0x80808080;
}

/**
 * The hot loop: steps through the fields of tab-separated bytes, four bytes at a time. Nothing checks
 * for the end of the file, so the caller must know that enough control bytes lie ahead.
 */
export class ByteScanner {
  readonly view: DataView;
  at = 0;
  sawCarriageReturn = false;

  constructor(readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  /** Reads one field and its tab. Gives the cached value, or `REJECTED` if no tab follows. */
  field(cache: ByteCache): number {
    if (this.view.getUint16(this.at, true) !== UNDERSCORE_TAB) return this.fields(1, cache);
    this.at += 2;
    return UNSET;
  }

  /** The same for several fields taken as one key. What lies between them is for the cache to check. */
  fields(count: number, cache: ByteCache): number {
    const { view } = this;
    const start = this.at;
    let end = start;
    let hash = 0;
    let chunk: number;
    let stops: number;
    for (; ; end += 4) {
      chunk = view.getInt32(end, true);
      stops = stopsIn(chunk);
      // The product adds up the four marks in its top byte.
      const found = Math.imul(stops >>> 7, 0x01010101) >>> 24;
      if (found >= count) break;
      count -= found;
      hash = Math.imul(hash ^ chunk, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (; count > 1; count--) stops &= stops - 1;
    const tailBits = 24 - Math.clz32(stops & -stops);
    end += tailBits >> 3;
    if (((chunk >>> tailBits) & 0xff) !== TAB) return REJECTED;
    const tail = chunk & ((1 << tailBits) - 1);
    hash = Math.imul(hash ^ tail, 0x85ebca6b);
    // Halved, so that it is a small integer in every JavaScript engine.
    const value = cache.get(start, end - start, tail, (hash ^ (hash >>> 16)) >> 1);
    this.at = end + 1;
    return value;
  }

  /** Null if the bytes are not UTF-8. */
  text(start: number, end: number): string | null {
    return decodeUtf8(this.bytes.subarray(start, end));
  }

  /** Moves to the next tab, line break or other control byte. */
  skipField(): void {
    const { view } = this;
    for (let at = this.at; ; at += 4) {
      const stop = stopsIn(view.getInt32(at, true));
      if (stop === 0) continue;
      this.at = at + ((24 - Math.clz32(stop & -stop)) >> 3);
      return;
    }
  }

  /** Reads up to eight digits. Gives -1 if there are none. */
  integer(): number {
    const { bytes } = this;
    const start = this.at;
    let at = start;
    let value = 0;
    for (let digit = bytes[at] - 48; digit >= 0 && digit <= 9 && at < start + 8; digit = bytes[++at] - 48) {
      value = value * 10 + digit;
    }
    this.at = at;
    return at === start ? -1 : value;
  }

  /** Steps over `byte` if it comes next. */
  take(byte: number): boolean {
    if (this.bytes[this.at] !== byte) return false;
    this.at++;
    return true;
  }

  /** Steps over LF or CR LF if it comes next. */
  takeLineEnd(): boolean {
    const { bytes, at } = this;
    if (bytes[at] === LF) this.at = at + 1;
    else if (bytes[at] === CR && bytes[at + 1] === LF) {
      this.at = at + 2;
      this.sawCarriageReturn = true;
    } else return false;
    return true;
  }

  spells(at: number, expected: Uint8Array): boolean {
    const { bytes } = this;
    for (let i = 0; i < expected.length; i++) if (bytes[at + i] !== expected[i]) return false;
    return true;
  }

  /** Reads a MISC field, and tells whether one of its items is `SpaceAfter=No`. */
  miscSaysNoSpace(): boolean {
    const { bytes } = this;
    const start = this.at;
    this.skipField();
    const end = this.at;
    for (let at = start; at + NO_SPACE.length <= end; at++) {
      if (at > start && bytes[at - 1] !== BAR) continue;
      const after = at + NO_SPACE.length;
      if ((after === end || bytes[after] === BAR) && this.spells(at, NO_SPACE)) return true;
    }
    return false;
  }
}
