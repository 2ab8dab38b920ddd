const TOLERANCE = 1e-9;

const show = (value: unknown) => JSON.stringify(value) ?? 'nothing';
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function cellsByLabels(cells: unknown[][]) {
  return Object.fromEntries(cells.map(([gold, system, count]) => [show([gold, system]), count]));
}

/**
 * Where `actual` fails to contain `expected`: integers and strings must be equal, fractions within 1e-9,
 * lists of the same length and `confusion` in any order. More fields are welcome.
 */
export function differences(actual: unknown, expected: unknown, path = 'report'): string[] {
  const mismatch = () => [`${path}: expected ${show(expected)}, got ${show(actual)}`];
  // Integers that differ at all differ by more than the tolerance.
  if (typeof expected === 'number')
    return typeof actual === 'number' && Math.abs(actual - expected) <= TOLERANCE ? [] : mismatch();
  if (!isObject(expected)) return actual === expected ? [] : mismatch();
  if (!isObject(actual)) return mismatch();

  if (Array.isArray(expected)) {
    if (!Array.isArray(actual)) return mismatch();
    if (actual.length !== expected.length)
      return [`${path}: expected ${expected.length} items, got ${actual.length}`];
    if (path.endsWith('.confusion')) return differences(cellsByLabels(actual), cellsByLabels(expected), path);
  }
  return Object.entries(expected).flatMap(([key, value]) =>
    differences(actual[key], value, `${path}.${key}`),
  );
}
