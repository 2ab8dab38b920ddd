const RUN = 5;

/** Whether the first letters of two files suggest versions of one text. */
export function prefixesMatch(a: string, b: string): boolean {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  const runs = Array.from({ length: Math.max(1, shorter.length - RUN + 1) }, (_, i) =>
    shorter.slice(i, i + RUN),
  );
  return shorter !== '' && 2 * runs.filter((run) => longer.includes(run)).length > runs.length;
}
