/** The groups in the order of their first items. `Map.groupBy` needs Node 21. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Groups of one size stay in the order of their first items. */
export function largestGroups<T>(items: readonly T[], keyOf: (item: T) => unknown = (item) => item): T[][] {
  return groupBy(items, keyOf).sort((a, b) => b.length - a.length);
}

/** `Object.fromEntries` that keeps the type of its keys. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key, index: number) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key, i) => [key, valueOf(key, i)])) as Record<Key, Value>;
}
