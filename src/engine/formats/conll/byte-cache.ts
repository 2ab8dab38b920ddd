/** The value of bytes that the fast reader must leave to the tolerant one. */
export const REJECTED = -1;

/** An entry holds: hash, length in bytes, value, then the key four bytes at a time, padded with zeros. */
const HEADER = 3;

/** Remembers an integer for each distinct run of bytes, and finds it again without making a string. */
export class ByteCache {
  /** Open addressing. A slot holds an offset into `entries`, or 0 when it is free. */
  private slots = new Int32Array(256);
  private entries = new Int32Array(1024);
  private used = 1;
  private count = 0;

  constructor(
    private readonly view: DataView,
    private readonly valueOf: (start: number, length: number) => number,
  ) {}

  /** `tail` is the last `length % 4` bytes, and `hash` any function of the bytes. */
  get(start: number, length: number, tail: number, hash: number): number {
    const { slots, entries, view } = this;
    const mask = slots.length - 1;
    const chunks = length >> 2;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      if (entry === 0) return this.insert(slot, start, length, tail, hash);
      if (entries[entry] !== hash || entries[entry + 1] !== length) continue;
      const key = entry + HEADER;
      let differs = entries[key + chunks] ^ tail;
      for (let i = 0; i < chunks; i++) differs |= entries[key + i] ^ view.getInt32(start + (i << 2), true);
      if (differs === 0) return entries[entry + 2];
    }
  }

  private insert(slot: number, start: number, length: number, tail: number, hash: number): number {
    const value = this.valueOf(start, length);
    const chunks = length >> 2;
    const entry = this.used;
    this.used += HEADER + chunks + 1;
    if (this.used > this.entries.length) {
      const larger = new Int32Array(4 * this.used);
      larger.set(this.entries);
      this.entries = larger;
    }
    const { entries } = this;
    entries[entry] = hash;
    entries[entry + 1] = length;
    entries[entry + 2] = value;
    for (let i = 0; i < chunks; i++) entries[entry + HEADER + i] = this.view.getInt32(start + (i << 2), true);
    entries[entry + HEADER + chunks] = tail;
    this.slots[slot] = entry;
    if (++this.count * 3 > this.slots.length) this.rehash();
    return value;
  }

  private rehash(): void {
    const { entries } = this;
    const slots = (this.slots = new Int32Array(this.slots.length * 4));
    const mask = slots.length - 1;
    for (let entry = 1; entry < this.used; entry += HEADER + (entries[entry + 1] >> 2) + 1) {
      let slot = entries[entry] & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = entry;
    }
  }
}
