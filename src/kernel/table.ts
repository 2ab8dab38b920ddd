import { integers, ROWS, WINDOW_BYTES } from './window';

const CHUNK = 16;
/** 16 bytes of ones, then 16 of zeros. */
const MASK = memory.data<i64>([-1, -1, 0, 0]);
/** Multipliers with well-mixed bits. */
const ODD: u64 = ((<u64>0x1e3779b9) << 32) | 0x7f4a7c15;
const OTHER_ODD: u64 = ((<u64>0x3f58476d) << 32) | 0x1ce4e5b9;

/** Its key follows it. */
@unmanaged
class Entry {
  length: i32 = 0;
  value: i32 = 0;
  /** The one that was added after it. */
  next: Entry | null = null;
}

const BLOCK_BYTES = 4 * WINDOW_BYTES;

/** Where `prefetch` puts what it loads, or the compiler would drop the loads. */
const fetched = integers(ROWS);

let free = 0;
let blockEnd = 0;

/** Entries lie back to back, since `heap.alloc` would double the size of a short one. */
function newEntry(from: i32, to: i32): Entry {
  const bytes = <i32>offsetof<Entry>() + to - from;
  const room = max(BLOCK_BYTES, bytes + CHUNK);
  if (free + bytes + CHUNK > blockEnd) blockEnd = (free = <i32>heap.alloc(room)) + room;
  const entry = changetype<Entry>((free += bytes) - bytes);
  entry.length = to - from;
  entry.value = 0;
  copyChunks(keyOf(entry), from, to);
  return entry;
}

export function keyOf(entry: Entry): i32 {
  return changetype<i32>(entry) + offsetof<Entry>();
}

/** Ones for the first so many of 16 bytes. */
function maskOf(length: i32): v128 {
  return v128.load(MASK + max(0, CHUNK - length));
}

export function hashOf(from: i32, to: i32): i32 {
  let hash: u64 = 0;
  for (let at = from; at < to; at += CHUNK) {
    const chunk = v128.and(v128.load(at), maskOf(to - at));
    const low = (hash ^ i64x2.extract_lane(chunk, 0)) * ODD;
    const high = <u64>i64x2.extract_lane(chunk, 1) * OTHER_ODD;
    hash = rotl(low + high, 29);
  }
  return <i32>((hash * ODD) >> 32);
}

function hasKey(entry: Entry, from: i32, to: i32): boolean {
  for (let at = from, key = keyOf(entry); at < to; at += CHUNK, key += CHUNK)
    if (v128.any_true(v128.and(v128.xor(v128.load(at), v128.load(key)), maskOf(to - at)))) return false;
  return entry.length === to - from;
}

/** Copies whole chunks, so the target needs 16 bytes to spare. For a word it is quicker than `memory.copy`. */
export function copyChunks(target: i32, from: i32, to: i32): void {
  for (let at = from; at < to; at += CHUNK) v128.store(target + at - from, v128.load(at));
}

/** A hash table from runs of bytes to integers, with open addressing. */
export class Table {
  count: i32 = 0;
  /** It has no key, and only leads to the first entry. */
  protected readonly oldest: Entry = new Entry();
  private newest: Entry = this.oldest;
  /** A slot has a hash above its entry, so that neither a collision nor growing has to fetch the entry. */
  private slots: StaticArray<u64> = new StaticArray<u64>(2048);
  private mask: i32 = 2047;

  /**
   * Brings the slots of these hashes into the processor's cache, and then their entries. In such short loops
   * it waits for many loads at once, where a look-up waits for each in turn.
   */
  prefetch(hashes: StaticArray<i32>, count: i32): void {
    const slots = this.slots;
    const mask = this.mask;
    for (let i = 0; i < count; i++) fetched[i] = <i32>slots[hashes[i] & mask];
    for (let i = 0; i < count; i++) fetched[i] = load<i32>(fetched[i], offsetof<Entry>());
  }

  /** A key that is new gets an entry, with the value 0. */
  entryOf(from: i32, to: i32, hash: i32): Entry {
    let place = hash & this.mask;
    for (let slot: u64; (slot = this.slots[place]); place = (place + 1) & this.mask) {
      const known = changetype<Entry>(<i32>slot);
      if (<i32>(slot >> 32) === hash && hasKey(known, from, to)) return known;
    }
    const entry = (this.newest.next = newEntry(from, to));
    this.slots[place] = ((<u64>hash) << 32) | changetype<u32>(entry);
    if (++this.count * 3 > 2 * this.mask) this.grow();
    return (this.newest = entry);
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new StaticArray<u64>(4 * old.length);
    this.mask = 4 * old.length - 1;
    for (let i = 0; i < old.length; i++) {
      if (!old[i]) continue;
      let place = <i32>(old[i] >> 32);
      while (this.slots[place & this.mask]) place++;
      this.slots[place & this.mask] = old[i];
    }
    // The old slots cannot be freed, so they take the next entries.
    if (8 * old.length > blockEnd - free) blockEnd = (free = changetype<i32>(old)) + 8 * old.length;
  }
}
