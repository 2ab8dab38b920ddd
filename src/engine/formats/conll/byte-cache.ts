import type { Vocabulary } from '../../corpus/vocabulary.ts';
import { decodeUtf8 } from '../utf8.ts';

/** The id of a field that the fast reader must leave to the tolerant one. */
export const REJECTED = -1;

/** A slot of the table holds: hash, length in bytes plus one (0 when free), offset in `keys`, id. */
const SLOT = 4;

/**
 * Finds the vocabulary id for a run of bytes without making a string of it. Each distinct value is
 * decoded once. Keys are compared four bytes at a time, with the last chunk padded with zeros.
 */
export class ByteCache {
  private table = new Int32Array(256 * SLOT);
  private keys = new Int32Array(1024);
  private keysUsed = 0;
  private entries = 0;

  constructor(
    private readonly view: DataView,
    private readonly vocabulary: Vocabulary,
    private readonly accepts: (value: string) => boolean = () => true,
  ) {}

  /** `tail` is the last `length % 4` bytes, and `hash` any function of the bytes. */
  idOf(start: number, length: number, tail: number, hash: number): number {
    const { table, keys, view } = this;
    const mask = table.length - SLOT;
    const chunks = length >> 2;
    for (let slot = hash & mask; ; slot = (slot + SLOT) & mask) {
      const stored = table[slot + 1];
      if (stored === 0) return this.insert(slot, start, length, tail, hash);
      if (stored !== length + 1 || table[slot] !== hash) continue;
      const key = table[slot + 2];
      let i = 0;
      while (i < chunks && keys[key + i] === view.getInt32(start + 4 * i, true)) i++;
      if (i === chunks && keys[key + chunks] === tail) return table[slot + 3];
    }
  }

  private insert(slot: number, start: number, length: number, tail: number, hash: number): number {
    const { view, table } = this;
    const chunks = length >> 2;
    if (this.keysUsed + chunks + 1 > this.keys.length) {
      const larger = new Int32Array(2 * (this.keys.length + chunks));
      larger.set(this.keys);
      this.keys = larger;
    }
    const value = decodeUtf8(new Uint8Array(view.buffer, view.byteOffset + start, length));
    const id = value !== null && this.accepts(value) ? this.vocabulary.intern(value) : REJECTED;
    table[slot] = hash;
    table[slot + 1] = length + 1;
    table[slot + 2] = this.keysUsed;
    table[slot + 3] = id;
    for (let i = 0; i < chunks; i++) this.keys[this.keysUsed++] = view.getInt32(start + 4 * i, true);
    this.keys[this.keysUsed++] = tail;
    if (++this.entries * 2 * SLOT > table.length) this.rehash();
    return id;
  }

  private rehash(): void {
    const old = this.table;
    const table = (this.table = new Int32Array(old.length * 4));
    const mask = table.length - SLOT;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (table[slot + 1] !== 0) slot = (slot + SLOT) & mask;
      for (let i = 0; i < SLOT; i++) table[slot + i] = old[from + i];
    }
  }
}
