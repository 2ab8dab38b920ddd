import { UNSET } from '../../corpus/vocabulary.ts';
import { REJECTED, type ByteCache } from './byte-cache.ts';

export const TAB = 9;
export const LF = 10;
const CR = 13;
const BAR = 0x7c;
const UNDERSCORE_TAB = 0x095f;
const NO_SPACE = Array.from('SpaceAfter=No', (character) => character.charCodeAt(0));

/**
 * The hot loop: steps through the fields of tab-separated bytes, four bytes at a time.
 *
 * In `(chunk - 0x0e0e0e0e) & ~chunk & 0x80808080`, the lowest set bit marks the first byte below 14,
 * which finds a tab, LF or CR in one step. Nothing checks for the end of the file, so the caller
 * must know that a line break and three more bytes lie ahead.
 */
export class ByteScanner {
  readonly view: DataView;
  at = 0;
  sawCarriageReturn = false;

  constructor(readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  /** Reads a field and its tab. Gives the field's id, or `REJECTED` if no tab follows. */
  field(cache: ByteCache): number {
    const { view } = this;
    const start = this.at;
    let chunk = view.getInt32(start, true);
    if ((chunk & 0xffff) === UNDERSCORE_TAB) {
      this.at = start + 2;
      return UNSET;
    }
    let end = start;
    let hash = 0;
    let stop = (chunk - 0x0e0e0e0e) & ~chunk & 0x80808080;
    while (stop === 0) {
      hash = Math.imul(hash ^ chunk, 0x9e3779b1);
      hash ^= hash >>> 15;
      end += 4;
      chunk = view.getInt32(end, true);
      stop = (chunk - 0x0e0e0e0e) & ~chunk & 0x80808080;
    }
    const tailBits = 24 - Math.clz32(stop & -stop);
    end += tailBits >> 3;
    this.at = end;
    if (((chunk >>> tailBits) & 0xff) !== TAB) return REJECTED;
    this.at = end + 1;
    const tail = chunk & ((1 << tailBits) - 1);
    hash = Math.imul(hash ^ tail, 0x85ebca6b);
    return cache.idOf(start, end - start, tail, hash ^ (hash >> 16));
  }

  /** Moves to the next tab, line break or other control byte. */
  skipField(): void {
    const { view } = this;
    for (let at = this.at; ; at += 4) {
      const chunk = view.getInt32(at, true);
      const stop = (chunk - 0x0e0e0e0e) & ~chunk & 0x80808080;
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

  /** Reads a MISC field, and tells whether one of its items is `SpaceAfter=No`. */
  miscSaysNoSpace(): boolean {
    const { bytes } = this;
    const start = this.at;
    this.skipField();
    const end = this.at;
    for (let at = start; at + NO_SPACE.length <= end; at++) {
      if (bytes[at] !== NO_SPACE[0] || (at > start && bytes[at - 1] !== BAR)) continue;
      let i = 1;
      while (i < NO_SPACE.length && bytes[at + i] === NO_SPACE[i]) i++;
      if (i === NO_SPACE.length && (at + i === end || bytes[at + i] === BAR)) return true;
    }
    return false;
  }
}
