/** The id of `_`, in every vocabulary. */
export const UNSET = 0;

/** Gives each distinct string a small integer. */
export class Vocabulary {
  /** A value that is known to be new may be pushed here. It is indexed only if `intern` is called again. */
  readonly values: string[];
  private readonly ids = new Map<string, number>();
  private indexed: number;

  /** Goes on from `base`, and leaves it as it is. A base has no base of its own, and gets no more values. */
  constructor(private readonly base?: Vocabulary) {
    base?.index();
    this.values = base?.values.slice() ?? ['_'];
    this.indexed = base?.indexed ?? 0;
  }

  intern(value: string): number {
    if (this.indexed < this.values.length) this.index();
    let id = this.base?.ids.get(value) ?? this.ids.get(value);
    if (id === undefined) {
      this.ids.set(value, (id = this.indexed++));
      this.values.push(value);
    }
    return id;
  }

  private index(): void {
    for (; this.indexed < this.values.length; this.indexed++)
      this.ids.set(this.values[this.indexed], this.indexed);
  }
}

/** Joins another numbering of distinct strings to a vocabulary. While nothing else adds to it, the two are one. */
export class Renumbering {
  private count = 1;
  /** The vocabulary's id for each of the other's, once they differ. */
  private table: number[] | null = null;

  constructor(private readonly vocabulary: Vocabulary) {}

  /** Takes the values of the other numbering's next ids. */
  extend(fresh: readonly string[]): void {
    if (fresh.length === 0) return;
    const { vocabulary } = this;
    if (vocabulary.values.length > this.count)
      this.table ??= Array.from({ length: this.count }, (_, id) => id);
    if (this.table) for (const value of fresh) this.table.push(vocabulary.intern(value));
    else for (let i = 0; i < fresh.length; i++) vocabulary.values.push(fresh[i]);
    this.count += fresh.length;
  }

  /** Changes the other numbering's ids, in place, into the vocabulary's. */
  apply(ids: Int32Array): Int32Array {
    const { table } = this;
    if (table) for (let i = 0; i < ids.length; i++) ids[i] = table[ids[i]];
    return ids;
  }
}
