/** A slot holds the two integers, then their number plus one; or zeros. */
const SLOT = 3;

/** Numbers pairs of integers from 0 on. Unlike a Map, it can be emptied for each sentence at next to no cost. */
export class PairNumbers {
  private slots = new Int32Array(0);
  private mask = 0;
  private count = 0;

  /** Forgets all, and makes room for this many pairs. */
  clear(capacity: number): void {
    const size = 2 << (32 - Math.clz32(capacity));
    if (this.slots.length < SLOT * size) this.slots = new Int32Array(SLOT * size);
    else this.slots.fill(0, 0, SLOT * size);
    this.mask = size - 1;
    this.count = 0;
  }

  intern(a: number, b: number): number {
    const { slots } = this;
    const at = this.placeOf(a, b);
    if (slots[at + 2] === 0) {
      slots[at] = a;
      slots[at + 1] = b;
      slots[at + 2] = ++this.count;
    }
    return slots[at + 2] - 1;
  }

  /** -1 for a pair that has no number. */
  find(a: number, b: number): number {
    return this.slots[this.placeOf(a, b) + 2] - 1;
  }

  /** Where the pair is, or else where it would go. */
  private placeOf(a: number, b: number): number {
    const { slots, mask } = this;
    const hash = Math.imul(Math.imul(a, 0x85ebca6b) ^ b, 0x9e3779b1);
    for (let slot = hash ^ (hash >>> 15); ; slot++) {
      const at = SLOT * (slot & mask);
      if (slots[at + 2] === 0 || (slots[at] === a && slots[at + 1] === b)) return at;
    }
  }
}
