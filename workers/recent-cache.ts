/** Keeps the most recently used values up to a total size, and always the newest one. */
export class RecentCache<T> {
  private readonly entries = new Map<string, T>();

  constructor(
    private readonly capacity: number,
    private readonly sizeOf: (value: T) => number,
  ) {}

  has(key: string): boolean {
    return this.entries.has(key);
  }

  async get(key: string, make: () => Promise<T>): Promise<T> {
    const value = this.entries.get(key) ?? (await make());
    this.entries.delete(key);
    this.entries.set(key, value);
    let total = [...this.entries.values()].reduce((sum, each) => sum + this.sizeOf(each), 0);
    for (const [oldKey, old] of this.entries) {
      if (total <= this.capacity || oldKey === key) break;
      this.entries.delete(oldKey);
      total -= this.sizeOf(old);
    }
    return value;
  }
}
