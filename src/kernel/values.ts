import { copyChunks, hashOf, keyOf, Table } from './table';
import { isUnset, UNDERSCORE } from './text';
import { byteAt } from './window';

const LF: u8 = 10;

/** Numbers the distinct values of one column from 1 on, in order of appearance. `_` is 0. */
export class Values extends Table {
  listBytes: i32 = 2;

  idOf(from: i32, to: i32, hash: i32 = hashOf(from, to)): i32 {
    if (isUnset(from, to)) return 0;
    const entry = this.entryOf(from, to, hash);
    if (entry.value !== 0) return entry.value;
    this.listBytes += to - from + 1;
    return (entry.value = this.count);
  }

  /** Writes the engine's `StringList`: each value and a line break, and where each starts in UTF-16 units. */
  list(first: StaticArray<i32>, text: i32): void {
    store<u8>(text++, UNDERSCORE);
    store<u8>(text++, LF);
    first[0] = 0;
    let units = (first[1] = 2);
    for (let id = 1, entry = this.oldest; id <= this.count; id++) {
      entry = entry.next!;
      const key = keyOf(entry);
      const end = key + entry.length;
      for (let at = key; at < end; at++) units += i32(byteAt(at) >> 6 !== 2) + i32(byteAt(at) >= 0xf0);
      first[id + 1] = ++units;
      copyChunks(text, key, end);
      store<u8>((text += entry.length + 1) - 1, LF);
    }
  }
}
