import { Kernel } from '../primitives/kernel.ts';
import { previewUtf8 } from '../primitives/utf8.ts';
import { listOf, stringsOf, type StringList } from './string-list.ts';

/** The id of `_`, in every vocabulary. */
export const UNSET = 0;

const encoder = new TextEncoder();

/** Gives each distinct string a small integer. */
export class Vocabulary {
  readonly values = ['_'];
  private readonly ids = new Map([['_', UNSET]]);

  get size(): number {
    return this.values.length;
  }

  intern(value = '_'): number {
    if (value === '_') return UNSET;
    let id = this.ids.get(value);
    if (id === undefined) this.ids.set(value, (id = this.values.push(value) - 1));
    return id;
  }

  toList(): StringList {
    return listOf(this.values);
  }
}

/** The same for a column that the kernel reads. It is keyed by bytes, and makes no string until the list. */
export class ByteVocabulary {
  /** Where a string is written for the kernel to look up. */
  private room: Uint8Array = new Uint8Array();

  constructor(
    private readonly kernel: Kernel,
    private readonly field: number,
  ) {}

  get size(): number {
    return this.kernel.exports.valueCount(this.field);
  }

  intern(value = '_'): number {
    if (value === '_') return UNSET;
    const { kernel } = this;
    const most = 3 * value.length + 1;
    if (this.room.length < most) this.room = kernel.bytes(kernel.exports.allocate(2 * most), 2 * most);
    const from = this.room.byteOffset;
    return kernel.exports.intern(this.field, from, from + encoder.encodeInto(value, this.room).written);
  }

  toList(): StringList {
    const { kernel, field, size } = this;
    const at = kernel.exports.listValues(field);
    const first = new Int32Array(kernel.exports.memory.buffer, at, size + 1).slice();
    return { text: previewUtf8(kernel.bytes(at + first.byteLength, kernel.exports.listBytes(field))), first };
  }
}

/** Gives equal strings of several lists one id. The kernel does so by their UTF-16 units, and makes no string of them. */
export function numberedAlike(lists: readonly StringList[]): Int32Array[] {
  const [kernel, vocabulary] = [Kernel.start(), new Vocabulary()];
  if (!kernel)
    return lists.map((list) => Int32Array.from(stringsOf(list), (each) => vocabulary.intern(each)));
  const { allocate, intern, memory } = kernel.exports;
  const ids = lists.map(({ text, first }) => {
    const at = allocate(2 * text.length);
    const units = new Uint16Array(memory.buffer, at, text.length);
    for (let i = 0; i < units.length; i++) units[i] = text.charCodeAt(i);
    return first.subarray(1).map((end, i) => intern(0, at + 2 * first[i], at + 2 * end));
  });
  kernel.release();
  return ids;
}
