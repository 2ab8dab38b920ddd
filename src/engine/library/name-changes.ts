import { experimentIdOf, type Setup } from '../experiment/setup.ts';

/** `own` with each field that went from `before` to `after`, unless it has changed that field itself. */
function merged<T>(own: T, before: T, after: T, fields: readonly (keyof T)[]): T {
  return fields
    .filter((field) => own[field] === before[field] && own[field] !== after[field])
    .reduce((each, field) => ({ ...each, [field]: after[field] }), own);
}

/**
 * Carries the names that systems and runs were given between two states of an experiment over to a third.
 * Gives `setup` itself if it is another experiment, or has nothing to take.
 */
export function withNameChanges<T extends Setup>(setup: T, before: Setup, after: Setup): T {
  const id = experimentIdOf(setup);
  if (experimentIdOf(before) !== id || experimentIdOf(after) !== id) return setup;
  const systems = setup.systems.map((ref, i) =>
    merged(ref, before.systems[i], after.systems[i], ['system', 'run']),
  );
  const named = systems.some((ref, i) => ref !== setup.systems[i]) ? { ...setup, systems } : setup;
  return merged<Setup>(named, before, after, ['pattern']) as T;
}
