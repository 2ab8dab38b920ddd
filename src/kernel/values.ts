import { ABSENT, copyChunks, Table } from './table';
import { isUtf8, mayBeBlank } from './text';
import { byteAt, WINDOW_BYTES } from './window';

/** The id of bytes that must be left to the tolerant reader. */
export const REJECTED = -1;

const LF: u8 = 10;
const UNDERSCORE = 0x5f;

/** Numbers the distinct values of one column from 1 on, in order of appearance. `_` is 0. */
export class Values {
  /** The values that are new in this run, each closed by a line break, for the host to decode all at once. */
  readonly fresh: i32 = <i32>heap.alloc(WINDOW_BYTES + 16);
  freshLength: i32 = 0;
  readonly ids: Table = new Table();

  constructor(private readonly mayHoldBlanks: boolean) {}

  idOf(from: i32, to: i32): i32 {
    if (to - from === 1 && byteAt(from) === UNDERSCORE) return 0;
    const id = this.ids.get(from, to);
    return id === ABSENT ? this.add(from, to) : id;
  }

  private add(from: i32, to: i32): i32 {
    if (!isUtf8(from, to) || (!this.mayHoldBlanks && mayBeBlank(from, to))) return REJECTED;
    copyChunks(this.fresh + this.freshLength, from, to);
    this.freshLength += to - from;
    store<u8>(this.fresh + this.freshLength++, LF);
    return this.ids.add(from, to, this.ids.count + 1);
  }
}
