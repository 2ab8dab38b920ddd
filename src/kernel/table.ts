import { integers } from './window';

export const ABSENT = -1;

const CHUNK = 16;
/** 16 bytes of ones, then 16 of zeros. */
const MASK = memory.data<i64>([-1, -1, 0, 0]);
/** Multipliers with well-mixed bits. */
const ODD: u64 = ((<u64>0x1e3779b9) << 32) | 0x7f4a7c15;
const OTHER_ODD: u64 = ((<u64>0x3f58476d) << 32) | 0x1ce4e5b9;

/** Its key follows it, padded with zeros to whole chunks. */
@unmanaged
class Entry {
  hash: i32 = 0;
  length: i32 = 0;
  value: i32 = 0;
}

function keyOf(entry: Entry): i32 {
  return changetype<i32>(entry) + offsetof<Entry>();
}

/** The next 16 bytes, with zeros from `to` on. */
function chunkAt(from: i32, to: i32): v128 {
  return v128.and(v128.load(from), v128.load(MASK + max(0, CHUNK - (to - from))));
}

function hashOf(from: i32, to: i32): i32 {
  let hash: u64 = 0;
  for (let at = from; at < to; at += CHUNK) {
    const chunk = chunkAt(at, to);
    const low = (hash ^ i64x2.extract_lane(chunk, 0)) * ODD;
    const high = <u64>i64x2.extract_lane(chunk, 1) * OTHER_ODD;
    hash = bswap(low + high);
  }
  return <i32>((hash * ODD) >> 32);
}

function hasKey(entry: Entry, from: i32, to: i32): boolean {
  for (let at = from, key = keyOf(entry); at < to; at += CHUNK, key += CHUNK)
    if (v128.any_true(v128.xor(chunkAt(at, to), v128.load(key)))) return false;
  return true;
}

function emptySlots(count: i32): StaticArray<i32> {
  const slots = integers(count);
  memory.fill(changetype<usize>(slots), 0, count << 2);
  return slots;
}

/** A hash table from runs of bytes to integers, with open addressing. */
export class Table {
  count: i32 = 0;
  /** Each holds the address of an entry, or 0. */
  private slots: StaticArray<i32> = emptySlots(1024);
  private mask: i32 = 1023;

  get(from: i32, to: i32): i32 {
    const hash = hashOf(from, to);
    for (let slot = hash & this.mask; this.slots[slot]; slot = (slot + 1) & this.mask) {
      const entry = changetype<Entry>(this.slots[slot]);
      if (entry.hash === hash && entry.length === to - from && hasKey(entry, from, to)) return entry.value;
    }
    return ABSENT;
  }

  /** The key must be absent. Gives the value. */
  add(from: i32, to: i32, value: i32): i32 {
    const entry = changetype<Entry>(heap.alloc(offsetof<Entry>() + ((to - from + CHUNK - 1) & -CHUNK)));
    entry.hash = hashOf(from, to);
    entry.length = to - from;
    entry.value = value;
    for (let at = from; at < to; at += CHUNK) v128.store(keyOf(entry) + at - from, chunkAt(at, to));
    if (++this.count * 3 > this.mask) this.grow();
    this.place(entry);
    return value;
  }

  private place(entry: Entry): void {
    let slot = entry.hash & this.mask;
    while (this.slots[slot]) slot = (slot + 1) & this.mask;
    this.slots[slot] = changetype<i32>(entry);
  }

  private grow(): void {
    const old = this.slots;
    const size = this.mask + 1;
    this.slots = emptySlots(4 * size);
    this.mask = 4 * size - 1;
    for (let slot = 0; slot < size; slot++) if (old[slot]) this.place(changetype<Entry>(old[slot]));
  }
}
