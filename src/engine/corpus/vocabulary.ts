import type { Kernel } from '../primitives/kernel.ts';
import { previewUtf8, writeUtf8 } from '../primitives/utf8.ts';
import { listOf, type StringList } from './string-list.ts';

/** The id of `_`, in every vocabulary. */
export const UNSET = 0;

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
    private readonly column: number,
  ) {}

  get size(): number {
    return this.kernel.exports.valueCount(this.column);
  }

  intern(value = '_'): number {
    if (value === '_') return UNSET;
    const { kernel } = this;
    const most = 3 * value.length + 1;
    if (this.room.length < most) this.room = kernel.bytes(kernel.exports.allocate(2 * most), 2 * most);
    const from = this.room.byteOffset;
    return kernel.exports.intern(this.column, from, from + writeUtf8(value, this.room));
  }

  toList(): StringList {
    const { kernel, column, size } = this;
    const length = kernel.exports.listBytes(column);
    const [first, text] = [4 * (size + 1), length].map((bytes) => kernel.exports.allocate(bytes));
    kernel.exports.listValues(column, first, text);
    return { text: previewUtf8(kernel.bytes(text, length)), first: kernel.integers(first, size + 1).slice() };
  }
}
