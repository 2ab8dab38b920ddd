import { sum } from '../../engine/scoring/metrics/scores.ts';

/** Words, at about 100 bytes each, so that a worker's caches stay well under a gigabyte. */
const CAPACITY = 3_500_000;
/** A user goes back and forth among a few results. Keeping more would make a long sitting grow without end. */
const ENTRIES = 8;

/** Keeps the most recently used values, up to a total size and a number, and always the newest one. */
export class LruCache<T> {
  private readonly entries = new Map<string, { value: Promise<T>; size: number }>();

  constructor(
    private readonly sizeOf: (value: T) => number,
    private most = ENTRIES,
  ) {}

  /** For work that comes back to so many values in turn. The total size still holds. */
  makeRoomFor(entries: number): void {
    this.most = Math.max(this.most, entries);
  }

  /** Calls that overlap share one `make`. A failure is neither kept nor shared: its caller may just have cancelled. */
  async get(key: string, make: () => Promise<T>): Promise<T> {
    const known = this.entries.get(key);
    const entry = known ?? { value: make(), size: 0 };
    this.entries.delete(key);
    this.entries.set(key, entry);
    try {
      entry.size = this.sizeOf(await entry.value);
    } catch (error) {
      if (this.entries.get(key) === entry) this.entries.delete(key);
      if (known) return this.get(key, make);
      throw error;
    }

    let total = sum([...this.entries.values()].map(({ size }) => size));
    for (const [oldKey, old] of this.entries) {
      if ((total <= CAPACITY && this.entries.size <= this.most) || old === entry) break;
      this.entries.delete(oldKey);
      total -= old.size;
    }
    return entry.value;
  }
}
