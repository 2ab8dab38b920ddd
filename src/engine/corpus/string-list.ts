import { memoizeWeak } from '../primitives/memoize.ts';
import { encodeUtf8 } from '../primitives/utf8.ts';

/**
 * Many strings as one, each closed by a line break. A large vocabulary is then a single object for the garbage
 * collector and for the passage between threads, and scoring compares its words where they lie.
 */
export interface StringList {
  text: string;
  /** Where each string starts, and last where the text ends. */
  first: Int32Array;
}

export function sizeOfList({ first }: StringList): number {
  return first.length - 1;
}

export function stringAt({ text, first }: StringList, index: number): string {
  return text.slice(first[index], first[index + 1] - 1);
}

export const stringsOf = memoizeWeak((list: StringList): readonly string[] =>
  Array.from({ length: sizeOfList(list) }, (_, index) => stringAt(list, index)),
);

export function listOf(strings: readonly string[]): StringList {
  const first = new Int32Array(strings.length + 1);
  for (let i = 0; i < strings.length; i++) first[i + 1] = first[i] + strings[i].length + 1;
  return { text: [...strings, ''].join('\n'), first };
}

export function areSameUnits(a: string, aFrom: number, b: string, bFrom: number, length: number): boolean {
  for (let i = 0; i < length; i++) if (a.charCodeAt(aFrom + i) !== b.charCodeAt(bFrom + i)) return false;
  return true;
}

export function areEqualAt(a: StringList, i: number, b: StringList, j: number): boolean {
  const length = a.first[i + 1] - a.first[i];
  return (
    length === b.first[j + 1] - b.first[j] && areSameUnits(a.text, a.first[i], b.text, b.first[j], length - 1)
  );
}

function hashAt({ text, first }: StringList, index: number): number {
  let hash = 0;
  for (let at = first[index]; at < first[index + 1]; at++)
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

/** A hash table of some of a list's strings, which makes no string of them. */
export class StringIndex {
  /** A slot holds a hash, then its string's index plus one; or zeros. */
  private readonly slots: Int32Array;

  constructor(private readonly list: StringList) {
    this.slots = new Int32Array(2 << (32 - Math.clz32(1.5 * sizeOfList(list))));
  }

  /** Gives the index of the first equal string that was added. */
  add(index: number): number {
    const hash = hashAt(this.list, index);
    const at = this.placeOf(hash, this.list, index);
    this.slots[at] = hash;
    return (this.slots[at + 1] ||= index + 1) - 1;
  }

  /** The same for a string of another list, or -1. */
  find(other: StringList, index: number): number {
    return this.slots[this.placeOf(hashAt(other, index), other, index) + 1] - 1;
  }

  private placeOf(hash: number, other: StringList, index: number): number {
    const { slots, list } = this;
    for (let place = hash << 1; ; place = (place + 2) | 0) {
      const at = place & (slots.length - 1);
      if (slots[at + 1] === 0 || (slots[at] === hash && areEqualAt(list, slots[at + 1] - 1, other, index)))
        return at;
    }
  }
}

/** Many strings as one run of UTF-8. Cheaper than strings when nearly none is ever looked at. */
export interface PackedStrings {
  bytes: Uint8Array;
  first: Int32Array;
}

export class StringPacker {
  private bytes = new Uint8Array(1024);
  private readonly first = [0];

  add(text: string): void {
    const encoded = encodeUtf8(text);
    this.addBytes(encoded, 0, encoded.length);
  }

  addBytes(source: Uint8Array, from: number, to: number): void {
    let at = this.first[this.first.length - 1];
    if (at + to - from > this.bytes.length) {
      const larger = new Uint8Array(2 * (at + to - from));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    const { bytes } = this;
    for (let i = from; i < to; i++) bytes[at++] = source[i];
    this.first.push(at);
  }

  finish(): PackedStrings {
    return { bytes: this.bytes.slice(0, this.first.at(-1)), first: new Int32Array(this.first) };
  }
}
