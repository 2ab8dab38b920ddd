import { listOf, listOfLines, type StringList } from './string-list.ts';

/** The id of `_`, in every vocabulary. */
export const UNSET = 0;

/** Gives each distinct string a small integer. */
export class Vocabulary {
  size = 1;
  private readonly strings = ['_'];
  private readonly ids = new Map([['_', UNSET]]);
  /** The values that follow `strings`. They are taken apart only if `intern` is called again. */
  private lines: string[] = [];

  get values(): readonly string[] {
    this.takeLinesApart();
    return this.strings;
  }

  intern(value = '_'): number {
    if (value === '_') return UNSET;
    if (this.lines.length > 0) this.takeLinesApart();
    let id = this.ids.get(value);
    if (id === undefined) {
      this.ids.set(value, (id = this.size++));
      this.strings.push(value);
    }
    return id;
  }

  /** Takes `count` values that are known to be new, each closed by a line break. */
  addLines(text: string, count: number): void {
    this.lines.push(text);
    this.size += count;
  }

  toList(): StringList {
    return this.strings.length > 1
      ? listOf(this.values)
      : listOfLines(['_\n', ...this.lines].join(''), this.size);
  }

  private takeLinesApart(): void {
    for (const text of this.lines)
      for (const value of linesOf(text)) this.ids.set(value, this.strings.push(value) - 1);
    this.lines = [];
  }
}

const linesOf = (text: string): string[] => text.slice(0, -1).split('\n');

/** Joins another numbering of distinct strings to a vocabulary. While nothing else adds to it, the two are one. */
export class Renumbering {
  private size = 1;
  /** The vocabulary's id for each of the other's, once they differ. */
  private table: number[] | null = null;

  constructor(private readonly vocabulary: Vocabulary) {}

  /** Takes the values of the other numbering's next ids, each closed by a line break, and its new size. */
  extend(fresh: string, size: number): void {
    if (size === this.size) return;
    const { vocabulary } = this;
    if (vocabulary.size > this.size) this.table ??= Array.from({ length: this.size }, (_, id) => id);
    if (this.table) for (const value of linesOf(fresh)) this.table.push(vocabulary.intern(value));
    else vocabulary.addLines(fresh, size - this.size);
    this.size = size;
  }

  /** Changes the other numbering's ids, in place, into the vocabulary's. */
  apply(ids: Int32Array): Int32Array {
    const { table } = this;
    if (table) for (let i = 0; i < ids.length; i++) ids[i] = table[ids[i]];
    return ids;
  }
}
