const RUN = 5;

/** Texts that overlap by more than this are versions of one. */
const SAME_TEXT = 0.5;

const runsOf = (text: string): string[] =>
  Array.from({ length: Math.max(1, text.length - RUN + 1) }, (_, i) => text.slice(i, i + RUN));

/** Finds the items whose text may match an opening, without comparing it with each. */
export class PrefixIndex<T> {
  private readonly items: { item: T; opening: string }[] = [];
  private readonly places = new Map<string, number[]>();

  add(opening: string, item: T): void {
    const place = this.items.push({ item, opening }) - 1;
    for (const run of runsOf(opening)) {
      const places = this.places.get(run);
      if (places) places.push(place);
      else this.places.set(run, [place]);
    }
  }

  /** In the order in which they were added. */
  matching(opening: string): T[] {
    // Never fewer than the runs that count as shared.
    const hits = new Int32Array(this.items.length);
    for (const run of runsOf(opening)) for (const place of this.places.get(run) ?? []) hits[place]++;
    return this.items
      .filter(
        (each, place) =>
          hits[place] > SAME_TEXT * (Math.min(opening.length, each.opening.length) - RUN + 1) - 1 &&
          prefixesMatch(each.opening, opening),
      )
      .map(({ item }) => item);
  }
}

/** Whether the first letters of two files suggest versions of one text. */
export function prefixesMatch(a: string, b: string): boolean {
  return prefixOverlap(a, b) > SAME_TEXT;
}

/** The share of the shorter one's runs of letters that the other has too. */
export function prefixOverlap(a: string, b: string): number {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  const runs = runsOf(shorter);
  return shorter === '' ? 0 : runs.filter((run) => longer.includes(run)).length / runs.length;
}
