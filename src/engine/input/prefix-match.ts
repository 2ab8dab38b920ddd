const RUN = 5;

/** Texts that overlap by more than this are versions of one. */
export const SAME_TEXT = 0.5;

/** Whether the first letters of two files suggest versions of one text. */
export function prefixesMatch(a: string, b: string): boolean {
  return prefixOverlap(a, b) > SAME_TEXT;
}

/** The share of the shorter one's runs of letters that the other has too. */
export function prefixOverlap(a: string, b: string): number {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  const runs = Array.from({ length: Math.max(1, shorter.length - RUN + 1) }, (_, i) =>
    shorter.slice(i, i + RUN),
  );
  return shorter === '' ? 0 : runs.filter((run) => longer.includes(run)).length / runs.length;
}
