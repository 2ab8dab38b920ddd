/** Words, at about 100 bytes each, so that a worker's caches stay well under a gigabyte. */
const CAPACITY = 3_500_000;
/** What an entry counts for beyond its size, so that tiny ones do not pile up. */
const OVERHEAD = 10_000;

/** Keeps the most recently used values up to a total size, and always the newest one. */
export class RecentCache<T> {
  private readonly entries = new Map<string, T>();

  constructor(
    private readonly sizeOf: (value: T) => number,
    private readonly capacity = CAPACITY,
  ) {}

  has(key: string): boolean {
    return this.entries.has(key);
  }

  async get(key: string, make: () => Promise<T>): Promise<T> {
    return this.set(key, this.entries.get(key) ?? (await make()));
  }

  set(key: string, value: T): T {
    this.entries.delete(key);
    this.entries.set(key, value);
    let total = [...this.entries.values()].reduce((sum, each) => sum + OVERHEAD + this.sizeOf(each), 0);
    for (const [oldKey, old] of this.entries) {
      if (total <= this.capacity || oldKey === key) break;
      this.entries.delete(oldKey);
      total -= OVERHEAD + this.sizeOf(old);
    }
    return value;
  }
}
